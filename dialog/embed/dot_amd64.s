#include "textflag.h"

// func dotAVX2(a, b *int8, n int) int32, where n is a positive multiple of 32.
// VPMADDUBSW wants one side unsigned, so a's signs move to b. No element is
// -128, so the sum of two products fits its 16 bits.
TEXT ·dotAVX2(SB), NOSPLIT, $0-28
	MOVQ     a+0(FP), SI
	MOVQ     b+8(FP), DI
	MOVQ     n+16(FP), CX
	XORQ     BX, BX
	VPXOR    Y0, Y0, Y0
	VPCMPEQW Y1, Y1, Y1
	VPSRLW   $15, Y1, Y1 // ones

block:
	VMOVDQU    (SI)(BX*1), Y2
	VMOVDQU    (DI)(BX*1), Y3
	VPSIGNB    Y2, Y3, Y3
	VPABSB     Y2, Y2
	VPMADDUBSW Y3, Y2, Y2
	VPMADDWD   Y1, Y2, Y2
	VPADDD     Y2, Y0, Y0
	ADDQ       $32, BX
	CMPQ       BX, CX
	JB         block

	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+24(FP)
	RET
