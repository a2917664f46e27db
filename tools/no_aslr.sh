#!/bin/sh
# no_aslr.sh COMMAND...: older ASan runtimes crash at random where the kernel randomises many
# address bits. Containers may forbid turning that off, and then the command runs as it is.
if setarch -R true 2>/dev/null; then exec setarch -R "$@"; fi
exec "$@"
