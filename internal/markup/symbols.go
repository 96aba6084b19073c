package markup

import "strings"

// table reads "name value name value …" into a map.
func table(pairs string) map[string]string {
	fields := strings.Fields(pairs)
	m := make(map[string]string, len(fields)/2)
	for i := 0; i < len(fields); i += 2 {
		m[fields[i]] = fields[i+1]
	}
	return m
}

// characters are the commands that stand for one character, which may also be typed directly.
var characters = table(`
	alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ iota ι kappa κ
	lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi ϕ varphi φ chi χ psi ψ omega ω
	Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω
	ell ℓ infty ∞ partial ∂ nabla ∇ top ⊤ dagger † prime ′ emptyset ∅ square □ checkmark ✓
	dots … ldots … cdots ⋯ vdots ⋮ ddots ⋱ % % $ $ # # & & _ _ forall ∀ exists ∃ angle ∠
	times × cdot ⋅ pm ± mp ∓ div ÷ circ ∘ ast ∗ star ⋆ oplus ⊕ otimes ⊗ cap ∩ cup ∪ setminus ∖
	le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > ll ≪ gg ≫ approx ≈ sim ∼ simeq ≃ equiv ≡ propto ∝
	in ∈ notin ∉ subset ⊂ subseteq ⊆ perp ⟂ parallel ∥ mid ∣ colon :
	to → rightarrow → leftarrow ← mapsto ↦ longrightarrow ⟶ Rightarrow ⇒ implies ⟹ iff ⟺
	Leftrightarrow ⇔ sum ∑ prod ∏ int ∫
	{ { } } | ‖ Vert ‖ vert | langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉
	lVert ‖ rVert ‖ lvert | rvert |`)

// The roles of characters that are neither letters nor digits. Any other is an operator.
const (
	ordinaries = "∞∂∇⊤†′∅□✓…⋯⋮⋱%$#&_∀∃∠/.!?°"
	openers    = "([{⟨⌊⌈"
	closers    = ")]}⟩⌋⌉"
	bars       = "|‖"
	signs      = "+−±∓"
)

// hued are the factors and their parts, each in its factor's colour.
var hued = map[string]struct{ letter, class string }{
	"U": {"U", "hue-u"}, "S": {"Σ", "hue-sigma"}, "V": {"V", "hue-v"},
	"u": {"u", "hue-u"}, "s": {"σ", "hue-sigma"}, "v": {"v", "hue-v"},
}

// operatorNames are set upright. Those marked "under" take a subscript beneath them in a display.
var operatorNames = table(`
	min under max under lim under sup under inf under argmin under argmax under arg beside
	sin beside cos beside tan beside exp beside log beside ln beside det beside dim beside ker beside
	rank beside diag beside tr beside trace beside span beside range beside null beside`)

var spaces = table(`, 0.167em : 0.222em ; 0.278em quad 1em qquad 2em`)

// accents map to the mark set above the base. Only the wide ones stretch.
var (
	accents     = table(`hat ˆ tilde ˜ bar ¯ dot ˙ ddot ¨ vec →`)
	wideAccents = table(`widehat ˆ widetilde ˜ overline ‾`)
)

var fenceSizes = table(`big 1.2em bigl 1.2em bigr 1.2em Big 1.8em Bigl 1.8em Bigr 1.8em`)

// environments give the fences round each kind of table, and the class that aligns its columns.
var environments = map[string]struct{ open, close, class string }{
	"matrix":   {"", "", "entries"},
	"bmatrix":  {"[", "]", "entries"},
	"pmatrix":  {"(", ")", "entries"},
	"vmatrix":  {"|", "|", "entries"},
	"cases":    {"{", "", "cases"},
	"aligned":  {"", "", "aligned"},
	"gathered": {"", "", "gathered"},
}

// alphabet is a run of Unicode's mathematical letters. Browsers ignore most values of
// mathvariant, so ℝ and 𝒪 have to be written as the characters themselves.
type alphabet struct {
	capitalA, smallA, zero rune
	elsewhere              map[string]string // letters that Unicode had already, outside the run
}

var alphabets = map[string]alphabet{
	"mathbb":  {'𝔸', '𝕒', '𝟘', table(`C ℂ H ℍ N ℕ P ℙ Q ℚ R ℝ Z ℤ`)},
	"mathcal": {'𝒜', '𝒶', '0', table(`B ℬ E ℰ F ℱ H ℋ I ℐ L ℒ M ℳ R ℛ e ℯ g ℊ o ℴ`)},
	"mathbf":  {'𝐀', '𝐚', '𝟎', nil},
	"mathsf":  {'𝖠', '𝖺', '𝟢', nil},
}

// letter returns r in the alphabet, or "" when the alphabet lacks it.
func (a alphabet) letter(r rune) string {
	if s, ok := a.elsewhere[string(r)]; ok {
		return s
	}
	switch {
	case 'A' <= r && r <= 'Z':
		return string(a.capitalA + r - 'A')
	case 'a' <= r && r <= 'z':
		return string(a.smallA + r - 'a')
	case '0' <= r && r <= '9':
		return string(a.zero + r - '0')
	}
	return ""
}
