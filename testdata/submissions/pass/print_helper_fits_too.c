void printList(struct ListNode* h) { for (; h; h = h->next) printf("%d ", h->val); }
struct ListNode* reverseList(struct ListNode* h) { struct ListNode*p=0; while(h){struct ListNode*n=h->next;h->next=p;p=h;h=n;} return p; }
void test1(void) { struct ListNode a = {1, NULL}; reverseList(&a); }
int main(void) { struct ListNode a = {1, NULL}; printList(&a); test1(); }
