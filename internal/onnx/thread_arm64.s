#include "go_asm.h"
#include "textflag.h"

// void *threadMain(job *), in the AAPCS64 calling convention.
TEXT threadMain<>(SB), NOSPLIT|NOFRAME, $0
	STP.W (R19, R30), -16(RSP)
	MOVD  R0, R19

	MOVD job_niceness(R19), R0
	MOVD job_nice(R19), R9
	CALL (R9)

	LDP  job_args+0(R19), (R0, R1)
	LDP  job_args+16(R19), (R2, R3)
	LDP  job_args+32(R19), (R4, R5)
	LDP  job_args+48(R19), (R6, R7)
	MOVD job_function(R19), R9
	CALL (R9)
	MOVD R0, job_result(R19)

	MOVD job_done(R19), R0
	MOVD $1, R1
	MOVD job_eventfdWrite(R19), R9
	CALL (R9)

	LDP.P 16(RSP), (R19, R30)
	RET

TEXT ·threadMainAddress(SB), NOSPLIT, $0-8
	MOVD $threadMain<>(SB), R0
	MOVD R0, ret+0(FP)
	RET
