package fair

// Check is the result of one comparison, in the words of every verifier.
type Check string

// The results.
const (
	NotChecked Check = "not checked"
	Holds      Check = "holds"
	Fails      Check = "fails"
)
