// The kernels for NEON. A V register holds two numbers; plain.go says what each loop does.

#include "textflag.h"

// Go's assembler has no names for these. They take register numbers, and set Vd to Vn op Vm.
#define VECTOR_ADD(m, n, d) WORD $(0x4E60D400 | (m)<<16 | (n)<<5 | (d))
#define VECTOR_SUB(m, n, d) WORD $(0x4EE0D400 | (m)<<16 | (n)<<5 | (d))
#define VECTOR_DIV(m, n, d) WORD $(0x6E60FC00 | (m)<<16 | (n)<<5 | (d))

// Vd becomes the sum of Vn's two numbers, then the sum of Vm's.
#define VECTOR_TOTALS(m, n, d) WORD $(0x6E60D400 | (m)<<16 | (n)<<5 | (d))

#define ZERO(v) VEOR v.B16, v.B16, v.B16

// Tile and Peel keep the 6×8 tile in V0–V23, four registers a row, and a row of B in V24–V27.
// R1–R6 walk along the rows of A. R10 walks down the rows of C, which are R9 bytes apart.
#define FIND_ROWS \
	LSL $3, R9        \
	ADD R7<<3, R1, R2 \
	ADD R7<<3, R2, R3 \
	ADD R7<<3, R3, R4 \
	ADD R7<<3, R4, R5 \
	ADD R7<<3, R5, R6

#define EACH_ROW(OP) \
	OP(R1, V0, V1, V2, V3)     \
	OP(R2, V4, V5, V6, V7)     \
	OP(R3, V8, V9, V10, V11)   \
	OP(R4, V12, V13, V14, V15) \
	OP(R5, V16, V17, V18, V19) \
	OP(R6, V20, V21, V22, V23)

#define START(a, p, q, r, s) ZERO(p); ZERO(q); ZERO(r); ZERO(s)
#define LOAD(a, p, q, r, s) VLD1 (R10), [p.D2, q.D2, r.D2, s.D2]; ADD R9, R10
#define STORE(a, p, q, r, s) VST1 [p.D2, q.D2, r.D2, s.D2], (R10); ADD R9, R10

#define ADD_TO(first) \
	VLD1 (R10), [V24.D2, V25.D2, V26.D2, V27.D2] \
	VECTOR_ADD(first, 24, 24)                    \
	VECTOR_ADD(first+1, 25, 25)                  \
	VECTOR_ADD(first+2, 26, 26)                  \
	VECTOR_ADD(first+3, 27, 27)                  \
	STORE(R1, V24, V25, V26, V27)

#define TILE_ROW(a, p, q, r, s) \
	VLD1R.P 8(a), [V28.D2]       \
	VFMLA   V24.D2, V28.D2, p.D2 \
	VFMLA   V25.D2, V28.D2, q.D2 \
	VFMLA   V26.D2, V28.D2, r.D2 \
	VFMLA   V27.D2, V28.D2, s.D2

// func tileVector(depth int, a *float64, aStride int, b, c *float64, cStride int, add bool)
TEXT ·tileVector(SB), NOSPLIT, $0-49
	MOVD depth+0(FP), R0
	MOVD a+8(FP), R1
	MOVD aStride+16(FP), R7
	MOVD b+24(FP), R8
	MOVD c+32(FP), R10
	MOVD cStride+40(FP), R9
	FIND_ROWS
	EACH_ROW(START)

layer:
	VLD1.P 64(R8), [V24.D2, V25.D2, V26.D2, V27.D2]
	EACH_ROW(TILE_ROW)
	SUBS   $1, R0
	BNE    layer

	MOVBU add+48(FP), R0
	CBNZ  R0, accumulate
	EACH_ROW(STORE)
	RET

accumulate:
	ADD_TO(0)
	ADD_TO(4)
	ADD_TO(8)
	ADD_TO(12)
	ADD_TO(16)
	ADD_TO(20)
	RET

// V30 and V31 are the four lanes of this layer's sum of squares.
#define PEEL_ROW(a, p, q, r, s) \
	VLD1R.P 8(a), [V28.D2]       \
	VFMLS   V24.D2, V28.D2, p.D2 \
	VFMLS   V25.D2, V28.D2, q.D2 \
	VFMLS   V26.D2, V28.D2, r.D2 \
	VFMLS   V27.D2, V28.D2, s.D2 \
	VFMLA   p.D2, p.D2, V30.D2   \
	VFMLA   q.D2, q.D2, V31.D2   \
	VFMLA   r.D2, r.D2, V30.D2   \
	VFMLA   s.D2, s.D2, V31.D2

// func peelVector(depth int, a *float64, aStride int, b, c *float64, cStride int, squares *float64)
TEXT ·peelVector(SB), NOSPLIT, $0-56
	MOVD depth+0(FP), R0
	MOVD a+8(FP), R1
	MOVD aStride+16(FP), R7
	MOVD b+24(FP), R8
	MOVD c+32(FP), R10
	MOVD cStride+40(FP), R9
	MOVD squares+48(FP), R11
	FIND_ROWS
	EACH_ROW(LOAD)

layer:
	VLD1.P 64(R8), [V24.D2, V25.D2, V26.D2, V27.D2]
	VLD1   (R11), [V30.D2, V31.D2]
	EACH_ROW(PEEL_ROW)
	VST1.P [V30.D2, V31.D2], 32(R11)
	SUBS   $1, R0
	BNE    layer

	MOVD c+32(FP), R10
	EACH_ROW(STORE)
	RET

// SPREAD fills a register each with the last four entries of a vector.
#define SPREAD(vector, p, q, r, s) \
	ADD   R0<<3, vector, R9 \
	SUB   $32, R9           \
	VLD4R (R9), [p.D2, q.D2, r.D2, s.D2]

// V16, V17, V18 and V19 hold two entries of v, w, x and y.
#define SWEEP_ROW(row, vr, wr, xr, dot) \
	VLD1   (row), [V20.D2]        \
	VFMLS  V17.D2, vr.D2, V20.D2  \
	VFMLS  V16.D2, wr.D2, V20.D2  \
	VST1.P [V20.D2], 16(row)      \
	VFMLA  V18.D2, V20.D2, dot.D2 \
	VFMLA  xr.D2, V20.D2, V19.D2

// func sweepVector(n int, a *float64, stride int, v, w, x, y *float64)
TEXT ·sweepVector(SB), NOSPLIT, $0-56
	MOVD n+0(FP), R0
	MOVD a+8(FP), R1
	MOVD stride+16(FP), R9
	MOVD v+24(FP), R5
	MOVD w+32(FP), R6
	MOVD x+40(FP), R7
	MOVD y+48(FP), R8
	ADD  R9<<3, R1, R2
	ADD  R9<<3, R2, R3
	ADD  R9<<3, R3, R4
	SPREAD(R5, V0, V1, V2, V3)
	SPREAD(R6, V4, V5, V6, V7)
	SPREAD(R7, V8, V9, V10, V11)
	START(R1, V12, V13, V14, V15)

columns:
	VLD1.P 16(R5), [V16.D2]
	VLD1.P 16(R6), [V17.D2]
	VLD1.P 16(R7), [V18.D2]
	VLD1   (R8), [V19.D2]
	SWEEP_ROW(R1, V0, V4, V8, V12)
	SWEEP_ROW(R2, V1, V5, V9, V13)
	SWEEP_ROW(R3, V2, V6, V10, V14)
	SWEEP_ROW(R4, V3, V7, V11, V15)
	VST1.P [V19.D2], 16(R8)
	SUBS   $2, R0
	BNE    columns

	VECTOR_TOTALS(13, 12, 0)
	VECTOR_TOTALS(15, 14, 1)
	SUB  $32, R8
	VST1 [V0.D2, V1.D2], (R8)
	RET

// func polesVector(n int, d, z *float64, origin, offset float64) (sum, slope float64)
TEXT ·polesVector(SB), NOSPLIT, $0-56
	MOVD n+0(FP), R0
	MOVD d+8(FP), R1
	MOVD z+16(FP), R2
	MOVD origin+24(FP), R3
	MOVD offset+32(FP), R4
	VDUP R3, V2.D2
	VDUP R4, V3.D2
	ZERO(V0)
	ZERO(V1)

poles:
	VLD1.P 16(R1), [V4.D2]
	VLD1.P 16(R2), [V5.D2]
	VECTOR_SUB(2, 4, 4)
	VECTOR_SUB(3, 4, 4)
	VECTOR_DIV(4, 5, 4)
	VFMLA  V4.D2, V5.D2, V0.D2
	VFMLA  V4.D2, V4.D2, V1.D2
	SUBS   $2, R0
	BNE    poles

	VECTOR_TOTALS(1, 0, 0)
	VMOV V0.D[0], R3
	VMOV V0.D[1], R4
	MOVD R3, sum+40(FP)
	MOVD R4, slope+48(FP)
	RET
