/* The judge's side of the encoding of values in protocol.h. */
#ifndef CJUDGE_VALUE_WIRE_H
#define CJUDGE_VALUE_WIRE_H

#include "value/value.h"

typedef struct {
    const char *next, *end;
} WireReader;

void wire_put_number(GString *bytes, int64_t number);
/* The value must fit the shape. */
void wire_put_value(GString *bytes, const json_t *value, Shape shape);

/* Each fails if the bytes are not such a thing. */
bool wire_take_number(WireReader *reader, int64_t *number);
json_t *wire_take_value(WireReader *reader, Shape shape);

#endif
