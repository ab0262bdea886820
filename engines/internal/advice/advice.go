// Package advice holds what the games' rules of thumb share.
package advice

// Best returns the move that rate scores highest, or nil if there are no
// moves. Luck chooses among equals.
func Best(moves [][]byte, luck uint64, rate func(move []byte) int) []byte {
	var best [][]byte
	var top int
	for _, move := range moves {
		switch score := rate(move); {
		case best == nil || score > top:
			best, top = [][]byte{move}, score
		case score == top:
			best = append(best, move)
		}
	}
	if best == nil {
		return nil
	}
	return best[luck%uint64(len(best))]
}
