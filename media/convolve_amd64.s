#include "textflag.h"

// func convolveAVX2(out, input, weights *int16, windows *window, count, taps, shift, half int)
TEXT ·convolveAVX2(SB), NOSPLIT, $0-64
	MOVQ out+0(FP), R8
	MOVQ input+8(FP), R9
	MOVQ weights+16(FP), R10
	MOVQ windows+24(FP), R11
	MOVQ count+32(FP), R12
	MOVQ taps+40(FP), R13
	MOVQ shift+48(FP), CX

	// X4 is the shift, and Y3 the half that rounds each sum.
	VMOVQ CX, X4
	MOVQ  half+56(FP), AX
	VMOVD AX, X3

	// Offsets in the input count from the first window's.
	MOVL (R11), AX
	SHLQ $1, AX
	SUBQ AX, R9

sample:
	MOVL    (R11), SI
	MOVL    4(R11), DI
	LEAQ    (R9)(SI*2), SI
	LEAQ    (R10)(DI*2), DI
	MOVQ    R13, CX
	VMOVDQA Y3, Y0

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

	// Add up the eight lanes, then scale and clip.
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VPSRAD       X4, X0, X0
	VPACKSSDW    X0, X0, X0
	VPEXTRW      $0, X0, (R8)

	ADDQ $2, R8
	ADDQ $8, R11
	DECQ R12
	JG   sample

	VZEROUPPER
	RET
