#include "go_asm.h"
#include "textflag.h"

// void *threadMain(job *), in the System V calling convention.
TEXT threadMain<>(SB), NOSPLIT|NOFRAME, $0
	PUSHQ BX // which also aligns the stack to 16 bytes
	MOVQ  DI, BX

	MOVQ job_niceness(BX), DI
	MOVQ job_nice(BX), AX
	CALL AX

	MOVQ  job_args+0(BX), DI
	MOVQ  job_args+8(BX), SI
	MOVQ  job_args+16(BX), DX
	MOVQ  job_args+24(BX), CX
	MOVQ  job_args+32(BX), R8
	MOVQ  job_args+40(BX), R9
	PUSHQ job_args+56(BX)
	PUSHQ job_args+48(BX)
	MOVQ  job_function(BX), AX
	CALL  AX
	POPQ  CX
	POPQ  CX
	MOVQ  AX, job_result(BX)

	MOVQ job_done(BX), DI
	MOVQ $1, SI
	MOVQ job_eventfdWrite(BX), AX
	CALL AX

	POPQ BX
	RET

TEXT ·threadMainAddress(SB), NOSPLIT, $0-8
	LEAQ threadMain<>(SB), AX
	MOVQ AX, ret+0(FP)
	RET
