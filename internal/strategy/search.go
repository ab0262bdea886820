package strategy

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"github.com/parlor-chain/parlor/engines/game"
)

const (
	// sureDepth is searched whatever it costs, so that no level misses a win
	// in one or walks into a loss in one.
	sureDepth = 2
	maxDepth  = 24
	// whim is the most that luck adds to a move's score. It varies play
	// between moves that are nearly equal.
	whim = 8

	win      = 2 * game.MaxScore
	infinity = 2 * win
)

// search is alpha-beta for one of two seats. It asks whose turn it is at every
// position, since a seat may move twice running.
type search struct {
	rules  game.Rules
	scorer game.Scorer
	seat   uint8
	budget int // positions left to look at

	states  [maxDepth][]byte // scratch space, by ply
	killers [maxDepth][]byte // the move that last cut the search short, by ply
}

func newSearch(g game.Game, p game.Position, seat uint8, level Level) (*search, bool) {
	scorer, ok := g.(game.Scorer)
	return &search{rules: g, scorer: scorer, seat: seat, budget: level.positions()}, ok && p.Seats == 2
}

type candidate struct {
	move  []byte
	bonus int
}

// best deepens the search until the budget is spent or the result is certain.
func (s *search) best(p game.Position, moves [][]byte, random *rand.Rand) []byte {
	candidates := make([]candidate, len(moves))
	for i, from := range random.Perm(len(moves)) {
		candidates[i] = candidate{moves[from], random.IntN(whim)}
	}
	for depth := 1; depth <= maxDepth; depth++ {
		top, finished := s.promoteBest(p, candidates, depth)
		if !finished || top > game.MaxScore+whim || top < -game.MaxScore {
			break
		}
	}
	return candidates[0].move
}

// promoteBest brings the best candidate at this depth to the front. The best of
// the last depth is tried first, so a search cut short loses nothing.
func (s *search) promoteBest(p game.Position, candidates []candidate, depth int) (top int, finished bool) {
	top = -infinity
	for i, c := range candidates {
		score := s.after(p, c.move, 0, depth, top-c.bonus, infinity) + c.bonus
		if s.spent(depth) {
			return top, false
		}
		if score > top {
			top = score
			copy(candidates[1:i+1], candidates[:i])
			candidates[0] = c
		}
	}
	return top, true
}

func (s *search) spent(depth int) bool { return s.budget < 0 && depth > sureDepth }

// after rates the position that a legal move leads to.
func (s *search) after(p game.Position, move []byte, ply, depth, alpha, beta int) int {
	s.budget--
	s.states[ply] = append(s.states[ply][:0], p.State...)
	p.State = s.states[ply]
	result, err := s.rules.Apply(p, move, 0)
	// A sooner win outweighs any whim.
	prize := win - ply*whim
	switch {
	case err != nil, result.Verdict == game.Drawn:
		return 0
	case result.Verdict == game.Won && result.Seat == s.seat:
		return prize
	case result.Verdict == game.Won:
		return -prize
	}
	p.Turn = result.Seat
	return s.value(p, ply+1, depth, alpha, beta)
}

// value rates an unfinished position for s.seat.
func (s *search) value(p game.Position, ply, depth, alpha, beta int) int {
	if ply == depth || s.spent(depth) {
		return s.scorer.Score(p, s.seat)
	}
	moves := s.rules.Legal(p)
	if i, found := slices.BinarySearchFunc(moves, s.killers[ply], bytes.Compare); found {
		moves[0], moves[i] = moves[i], moves[0]
	}
	for _, move := range moves {
		if score := s.after(p, move, ply, depth, alpha, beta); p.Turn == s.seat {
			alpha = max(alpha, score)
		} else {
			beta = min(beta, score)
		}
		if alpha >= beta {
			s.killers[ply] = move
			break
		}
	}
	if p.Turn == s.seat {
		return alpha
	}
	return beta
}
