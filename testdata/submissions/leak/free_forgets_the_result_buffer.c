typedef struct { int *a, n, cap; int *out; } Bag;
Bag* bagCreate(int cap) {
    Bag*b=calloc(1,sizeof *b); b->cap=cap; b->a=malloc(cap*sizeof(int));
    return b;
}
void bagAdd(Bag* obj, int x) {
    if(obj->n==obj->cap){obj->cap*=2; obj->a=realloc(obj->a,obj->cap*sizeof(int));}
    obj->a[obj->n++]=x;
}
int bagSize(Bag* obj) { return obj->n; }
int* bagLast(Bag* obj, int k, int* retSize) {
    k=k>obj->n?obj->n:k; *retSize=k;
    if(!obj->out) obj->out=malloc(40);
    memcpy(obj->out,obj->a+obj->n-k,k*4); return obj->out;
}
void bagFree(Bag* obj) { free(obj->a); free(obj); }
// expect: Accepted; line 13
