void flatten(struct TreeNode*r){
    for(;r;r=r->right)if(r->left){
        struct TreeNode*p=r->left;while(p->right)p=p->right;
        p->right=r->right;r->right=r->left;
    }
}
// expect: Wrong Answer; line 4
