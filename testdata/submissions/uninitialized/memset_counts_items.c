bool isAnagram(char*s,char*t){
    int c[26];
    memset(c,0,26);
    for(;*s;s++)c[*s-'a']++;
    for(;*t;t++)c[*t-'a']--;
    for(int i=0;i<26;i++)if(c[i])return false;
    return true;
}
// expect: Accepted or Wrong Answer or Runtime Error; line 3
