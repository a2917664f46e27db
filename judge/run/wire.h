/* The judge's side of the value encoding in protocol.h. */
#ifndef CJUDGE_RUN_WIRE_H
#define CJUDGE_RUN_WIRE_H

#include "problem/cases.h"

Failure wire_write_inputs(const char *path, const GArray *cases, const Signature *signature);
/* NULL if the bytes are not a value of this shape. */
json_t *wire_read(const char *bytes, size_t size, Shape shape);

#endif
