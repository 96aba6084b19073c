// The kernels for AVX2 with FMA. A Y register holds four numbers; plain.go says what each loop does.

#include "textflag.h"

// Tile and Peel keep the 6×8 tile in Y0–Y11, two registers a row. Rows 0–2 of A start at SI and
// rows 3–5 at DI, R8 bytes apart. Rows 0–2 of C start at DX and rows 3–5 at R10, R9 bytes apart.
#define FIND_ROWS \
	SHLQ $3, R8          \
	SHLQ $3, R9          \
	LEAQ (SI)(R8*2), DI  \
	ADDQ R8, DI          \
	LEAQ (DX)(R9*2), R10 \
	ADDQ R9, R10

#define EACH_C(OP) \
	OP((DX), Y0)        \
	OP(32(DX), Y1)      \
	OP((DX)(R9*1), Y2)  \
	OP(32(DX)(R9*1), Y3) \
	OP((DX)(R9*2), Y4)  \
	OP(32(DX)(R9*2), Y5) \
	OP((R10), Y6)       \
	OP(32(R10), Y7)     \
	OP((R10)(R9*1), Y8) \
	OP(32(R10)(R9*1), Y9) \
	OP((R10)(R9*2), Y10) \
	OP(32(R10)(R9*2), Y11)

#define LOAD(at, y) VMOVUPD at, y
#define STORE(at, y) VMOVUPD y, at
#define ADD(at, y) VADDPD at, y, y
#define START(at, y) PREFETCHT0 at; VXORPD y, y, y

#define TILE_ROW(at, left, right) \
	VBROADCASTSD at, Y14         \
	VFMADD231PD  Y12, Y14, left  \
	VFMADD231PD  Y13, Y14, right

// func tileVector(depth int, a *float64, aStride int, b, c *float64, cStride int, add bool)
TEXT ·tileVector(SB), NOSPLIT, $0-49
	MOVQ depth+0(FP), CX
	MOVQ a+8(FP), SI
	MOVQ aStride+16(FP), R8
	MOVQ b+24(FP), BX
	MOVQ c+32(FP), DX
	MOVQ cStride+40(FP), R9
	FIND_ROWS
	EACH_C(START)
	PCALIGN $32

layer:
	VMOVUPD (BX), Y12
	VMOVUPD 32(BX), Y13
	TILE_ROW((SI), Y0, Y1)
	TILE_ROW((SI)(R8*1), Y2, Y3)
	TILE_ROW((SI)(R8*2), Y4, Y5)
	TILE_ROW((DI), Y6, Y7)
	TILE_ROW((DI)(R8*1), Y8, Y9)
	TILE_ROW((DI)(R8*2), Y10, Y11)
	ADDQ    $8, SI
	ADDQ    $8, DI
	ADDQ    $64, BX
	DECQ    CX
	JNZ     layer

	CMPB add+48(FP), $0
	JEQ  store
	EACH_C(ADD)

store:
	EACH_C(STORE)
	VZEROUPPER
	RET

#define PEEL_ROW(at, left, right) \
	VBROADCASTSD at, Y12            \
	VFNMADD231PD (BX), Y12, left    \
	VFNMADD231PD 32(BX), Y12, right

// Three sums of squares run side by side, so that none waits for its own last step.
#define SQUARE(p, q, r) \
	VFMADD231PD p, p, Y13 \
	VFMADD231PD q, q, Y14 \
	VFMADD231PD r, r, Y15

// func peelVector(depth int, a *float64, aStride int, b, c *float64, cStride int, squares *float64)
TEXT ·peelVector(SB), NOSPLIT, $0-56
	MOVQ depth+0(FP), CX
	MOVQ a+8(FP), SI
	MOVQ aStride+16(FP), R8
	MOVQ b+24(FP), BX
	MOVQ c+32(FP), DX
	MOVQ cStride+40(FP), R9
	MOVQ squares+48(FP), AX
	FIND_ROWS
	EACH_C(LOAD)
	PCALIGN $32

layer:
	PEEL_ROW((SI), Y0, Y1)
	PEEL_ROW((SI)(R8*1), Y2, Y3)
	PEEL_ROW((SI)(R8*2), Y4, Y5)
	PEEL_ROW((DI), Y6, Y7)
	PEEL_ROW((DI)(R8*1), Y8, Y9)
	PEEL_ROW((DI)(R8*2), Y10, Y11)
	VMOVUPD (AX), Y13
	VXORPD  Y14, Y14, Y14
	VXORPD  Y15, Y15, Y15
	SQUARE(Y0, Y1, Y2)
	SQUARE(Y3, Y4, Y5)
	SQUARE(Y6, Y7, Y8)
	SQUARE(Y9, Y10, Y11)
	VADDPD  Y14, Y13, Y13
	VADDPD  Y15, Y13, Y13
	VMOVUPD Y13, (AX)
	ADDQ    $8, SI
	ADDQ    $8, DI
	ADDQ    $64, BX
	ADDQ    $32, AX
	DECQ    CX
	JNZ     layer

	EACH_C(STORE)
	VZEROUPPER
	RET

// For row r, Sweep keeps vᵣ, wᵣ and the row's dot product in registers, and xᵣ on the stack at R13.
#define SWEEP_START(back, vr, wr, dot, xr) \
	VBROADCASTSD back(SI)(CX*8), vr  \
	VBROADCASTSD back(DI)(CX*8), wr  \
	VBROADCASTSD back(BX)(CX*8), dot \
	VMOVAPD      dot, xr(R13)        \
	VXORPD       dot, dot, dot

// Y12, Y13 and Y14 hold four entries of v, w and y.
#define SWEEP_ROW(row, vr, wr, dot, xr) \
	VMOVUPD      (row)(AX*8), Y15     \
	VFNMADD231PD Y13, vr, Y15         \
	VFNMADD231PD Y12, wr, Y15         \
	VMOVUPD      Y15, (row)(AX*8)     \
	VFMADD231PD  (BX)(AX*8), Y15, dot \
	VFMADD231PD  xr(R13), Y15, Y14

// func sweepVector(n int, a *float64, stride int, v, w, x, y *float64)
TEXT ·sweepVector(SB), NOSPLIT, $160-56
	MOVQ n+0(FP), CX
	MOVQ a+8(FP), R8
	MOVQ stride+16(FP), AX
	MOVQ v+24(FP), SI
	MOVQ w+32(FP), DI
	MOVQ x+40(FP), BX
	MOVQ y+48(FP), DX
	LEAQ (R8)(AX*8), R9
	LEAQ (R9)(AX*8), R10
	LEAQ (R10)(AX*8), R11
	LEAQ 31(SP), R13
	ANDQ $-32, R13
	SWEEP_START(-32, Y0, Y4, Y8, 0)
	SWEEP_START(-24, Y1, Y5, Y9, 32)
	SWEEP_START(-16, Y2, Y6, Y10, 64)
	SWEEP_START(-8, Y3, Y7, Y11, 96)
	XORQ AX, AX
	PCALIGN $32

columns:
	VMOVUPD (SI)(AX*8), Y12
	VMOVUPD (DI)(AX*8), Y13
	VMOVUPD (DX)(AX*8), Y14
	SWEEP_ROW(R8, Y0, Y4, Y8, 0)
	SWEEP_ROW(R9, Y1, Y5, Y9, 32)
	SWEEP_ROW(R10, Y2, Y6, Y10, 64)
	SWEEP_ROW(R11, Y3, Y7, Y11, 96)
	VMOVUPD Y14, (DX)(AX*8)
	ADDQ    $4, AX
	CMPQ    AX, CX
	JLT     columns

	// Add up the lanes of each dot product, to leave the four totals in one register.
	VHADDPD    Y9, Y8, Y8
	VHADDPD    Y11, Y10, Y10
	VPERM2F128 $0x20, Y10, Y8, Y0
	VPERM2F128 $0x31, Y10, Y8, Y1
	VADDPD     Y1, Y0, Y0
	VMOVUPD    Y0, -32(DX)(CX*8)
	VZEROUPPER
	RET

// func polesVector(n int, d, z *float64, origin, offset float64) (sum, slope float64)
TEXT ·polesVector(SB), NOSPLIT, $0-56
	MOVQ         n+0(FP), CX
	MOVQ         d+8(FP), SI
	MOVQ         z+16(FP), DI
	VBROADCASTSD origin+24(FP), Y2
	VBROADCASTSD offset+32(FP), Y3
	VXORPD       Y0, Y0, Y0
	VXORPD       Y1, Y1, Y1

poles:
	VMOVUPD     (SI), Y4
	VMOVUPD     (DI), Y5
	VSUBPD      Y2, Y4, Y4
	VSUBPD      Y3, Y4, Y4
	VDIVPD      Y4, Y5, Y4
	VFMADD231PD Y4, Y5, Y0
	VFMADD231PD Y4, Y4, Y1
	ADDQ        $32, SI
	ADDQ        $32, DI
	SUBQ        $4, CX
	JNZ         poles

	VHADDPD      Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPD       X1, X0, X0
	VMOVLPD      X0, sum+40(FP)
	VMOVHPD      X0, slope+48(FP)
	VZEROUPPER
	RET
