#include "textflag.h"

// func dotAVX2(a, b *int16, n int) int32
TEXT ·dotAVX2(SB), NOSPLIT, $0-28
	MOVQ  a+0(FP), SI
	MOVQ  b+8(FP), DI
	MOVQ  n+16(FP), CX
	VPXOR Y0, Y0, Y0

block:
	VMOVDQU  (SI), Y1
	VMOVDQU  32(SI), Y2
	VPMADDWD (DI), Y1, Y1
	VPMADDWD 32(DI), Y2, Y2
	VPADDD   Y1, Y2, Y1
	VPADDD   Y1, Y0, Y0
	ADDQ     $64, SI
	ADDQ     $64, DI
	SUBQ     $32, CX
	JG       block

	// Add up the eight lanes.
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+24(FP)
	RET
