// 143. Reorder List

static struct ListNode* reverse(struct ListNode* head) {
    struct ListNode* reversed = NULL;
    while (head) {
        struct ListNode* next = head->next;
        head->next = reversed;
        reversed = head;
        head = next;
    }
    return reversed;
}

void reorderList(struct ListNode* head) {
    struct ListNode* middle = head;
    struct ListNode* fast = head->next;
    while (fast && fast->next) {
        middle = middle->next;
        fast = fast->next->next;
    }
    struct ListNode* back = reverse(middle->next);
    middle->next = NULL;
    while (back) {
        struct ListNode* moved = back;
        back = back->next;
        moved->next = head->next;
        head->next = moved;
        head = moved->next;
    }
}
