#include "go_asm.h"
#include "textflag.h"

// FOUR defines a vector of four equal 32-bit values, each of which pair holds twice.
#define FOUR(name, pair) \
	DATA  name<>+0(SB)/8, $pair \
	DATA  name<>+8(SB)/8, $pair \
	GLOBL name<>(SB), RODATA|NOPTR, $16

FOUR(one, 0x0000000100000001)
FOUR(most, 0x00007fff00007fff)
FOUR(least, 0xffff8000ffff8000)
FOUR(pole2Most, 0x0000300000003000)
FOUR(pole2Least, 0xffffd000ffffd000)
FOUR(polesMost, 0x00003c0000003c00)
FOUR(pole1Gain, 0x000000c0000000c0)

// gains is 128 for each of the six taps.
DATA  gains<>+0(SB)/8, $0x0000008000000080
DATA  gains<>+8(SB)/8, $0x0000008000000080
DATA  gains<>+16(SB)/8, $0x0000008000000080
DATA  gains<>+24(SB)/8, $0
GLOBL gains<>(SB), RODATA|NOPTR, $32

// delay moves each of five taps up by one, and leaves the padding as it is.
DATA  delay<>+0(SB)/8, $0x0000000000000000
DATA  delay<>+8(SB)/8, $0x0000000200000001
DATA  delay<>+16(SB)/8, $0x0000000400000003
DATA  delay<>+24(SB)/8, $0x0000000700000006
GLOBL delay<>(SB), RODATA|NOPTR, $32

#define SATURATE(x) \
	VPMINSD most<>(SB), x, x \
	VPMAXSD least<>(SB), x, x

// LEAK multiplies x by one less than a power of two, and divides it by that power.
#define LEAK(bits, x, spare) \
	VPSLLD $bits, x, spare \
	VPSUBD x, spare, x     \
	VPSRAD $bits, x, x

// AGREEMENT sets out to 1 where a and b have the same sign, and otherwise to -1.
#define AGREEMENT(a, b, out) \
	VPXOR  a, b, out     \
	VPSRAD $31, out, out \
	VPOR   X15, out, out

// ZEROS is UPZERO and DELAYA for the band at an offset, whose difference fills d. It leaves each tap's share of FILTEZ in out.
#define ZEROS(offset, d, out) \
	VMOVDQU  predictor_differences+offset(DI), Y1 \
	VMOVDQU  predictor_zeros+offset(DI), out      \
	LEAK(8, out, Y2)                              \
	VPSIGND  d, Y13, Y2                           \
	VPOR     Y15, Y1, Y3                          \
	VPSIGND  Y3, Y2, Y2                           \
	VPADDD   Y2, out, out                         \
	VMOVDQU  out, predictor_zeros+offset(DI)      \
	VPERMD   Y1, Y14, Y1                          \
	VPBLENDD $1, d, Y1, Y1                        \
	VMOVDQU  Y1, predictor_differences+offset(DI) \
	VPMULLD  Y1, out, out                         \
	VPSRAD   $14, out, out

// func predictAVX2(p *predictor, low, high int32)
TEXT ·predictAVX2(SB), NOSPLIT, $0-16
	MOVQ         p+0(FP), DI
	MOVL         low+8(FP), AX
	MOVL         high+12(FP), BX
	VMOVD        AX, X11
	VMOVD        BX, X12
	VPUNPCKLDQ   X12, X11, X0 // the two differences
	VPBROADCASTD X11, Y11
	VPBROADCASTD X12, Y12
	VMOVDQU      gains<>(SB), Y13
	VMOVDQU      delay<>(SB), Y14
	VPBROADCASTD one<>(SB), Y15

	// UPPOL2 and UPPOL1.
	VPADDD  predictor_zeroPart(DI), X0, X1
	VMOVDQU predictor_partial1(DI), X2
	AGREEMENT(X2, X1, X3)
	AGREEMENT(predictor_partial2(DI), X1, X4)
	VMOVDQU X1, predictor_partial1(DI)
	VMOVDQU X2, predictor_partial2(DI)
	VMOVDQU predictor_pole1(DI), X5
	VMOVDQU predictor_pole2(DI), X6
	VPXOR   X10, X10, X10
	VPSLLD  $2, X5, X1
	VPSUBD  X1, X10, X1
	VPSIGND X3, X1, X1
	SATURATE(X1)
	VPSRAD  $7, X1, X1 // the pull
	VPSLLD  $7, X4, X4
	LEAK(7, X6, X2)
	VPADDD  X4, X6, X6
	VPADDD  X1, X6, X6
	VPMINSD pole2Most<>(SB), X6, X6
	VPMAXSD pole2Least<>(SB), X6, X6
	LEAK(8, X5, X2)
	VMOVDQU pole1Gain<>(SB), X2
	VPSIGND X3, X2, X2
	VPADDD  X2, X5, X5
	VPSUBD  polesMost<>(SB), X6, X2
	VPMAXSD X2, X5, X5
	VPSUBD  X2, X10, X2
	VPMINSD X2, X5, X5
	VMOVDQU X5, predictor_pole1(DI)
	VMOVDQU X6, predictor_pole2(DI)

	// FILTEP.
	VPADDD  predictor_estimate(DI), X0, X1
	VPADDD  X1, X1, X1
	SATURATE(X1)
	VPMULLD X1, X5, X5
	VPMULLD predictor_signal(DI), X6, X6
	VMOVDQU X1, predictor_signal(DI)
	VPSRAD  $15, X5, X5
	VPSRAD  $15, X6, X6
	VPADDD  X6, X5, X5
	SATURATE(X5)

	ZEROS(0, Y11, Y7)
	ZEROS(32, Y12, Y8)
	VPHADDD      Y8, Y7, Y7
	VEXTRACTI128 $1, Y7, X8
	VPADDD       X8, X7, X7
	VPHADDD      X10, X7, X7
	SATURATE(X7)
	VMOVDQU      X7, predictor_zeroPart(DI)
	VPADDD       X7, X5, X5
	SATURATE(X5)
	VMOVDQU      X5, predictor_estimate(DI)
	VZEROUPPER
	RET
