package demo

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/fair/shuffle"
	"github.com/parlor-chain/parlor/internal/show"
)

// story puts the hands of a hold'em table into words.
type story struct {
	cast    show.Cast
	theme   show.Theme
	history *holdem.History
	// streets holds what happened before the flop, and then on each street so far.
	streets [][]string
}

var streetNames = [...]string{"Bets", "Flop", "Turn", "River"}

func newStory(cast show.Cast, theme show.Theme) *story {
	return &story{cast: cast, theme: theme, history: holdem.NewHistory(uint8(cast.App.SeatCount), uint8(*cast.App.First))}
}

// handPace is the time before a hand is shown. It shrinks, so that forty hands take half a minute.
func handPace(hand uint32) time.Duration {
	const first, halvedAfter = 2 * time.Second, 10
	return first * halvedAfter / time.Duration(halvedAfter+hand)
}

// add takes the next move, and returns the lines of the hand if that has ended it.
func (s *story) add(move api.Move) ([]string, error) {
	before := s.history.View()
	if err := s.history.Add(uint8(move.Seat), move.Move); err != nil {
		return nil, err
	}
	after := s.history.View()
	switch kind := move.Move[0]; {
	case kind == holdem.Deal:
		s.streets = [][]string{nil}
	case before.Phase == holdem.PhaseBoard && kind == holdem.Open:
		s.streets = append(s.streets, []string{s.cards(after.Board[len(before.Board):])})
	case kind <= holdem.Raise:
		last := len(s.streets) - 1
		s.streets[last] = append(s.streets[last], s.name(move.Seat)+" "+bet(before, move))
	}
	if s.streets == nil || !s.history.Hand.Ended {
		return nil, nil
	}
	defer func() { s.streets = nil }()
	return s.tell(s.history.Hand)
}

func bet(v holdem.View, move api.Move) string {
	total, isRaise := strings.CutPrefix(holdem.FormatMove(move.Move), "raise to ")
	switch {
	case move.Move[0] == holdem.Call:
		return fmt.Sprint("calls ", v.Options.Call)
	case !isRaise:
		return total + "s"
	case slices.Equal(move.Move, holdem.RaiseTo(v.Options.MaxTo)):
		return "is all-in for " + total
	case slices.ContainsFunc(v.Seats, func(seat holdem.SeatView) bool { return seat.Bet > 0 }):
		return "raises to " + total
	}
	return "bets " + total
}

func (s *story) tell(hand *holdem.Hand) ([]string, error) {
	lines := []string{"", s.theme.Strong.Render(fmt.Sprint("Hand ", hand.Number)) + s.theme.Faint.Render(
		fmt.Sprintf(": blinds %d and %d, and %s has the button", hand.SmallBlind, hand.BigBlind, s.cast.Name(hand.Button)))}
	row := func(label string, parts []string) {
		if len(parts) > 0 {
			lines = append(lines, "  "+s.theme.Faint.Render(fmt.Sprintf("%-10s", label))+strings.Join(parts, ", "))
		}
	}
	for street, parts := range s.streets {
		row(streetNames[street], parts)
	}
	if len(hand.Hindsight) > 0 {
		row("Hindsight", []string{s.cards(hand.Hindsight)})
	}
	var winners, stacks []string
	for seat, chips := range s.history.Table.Shares() {
		part := hand.Seats[seat]
		if len(part.Cards) > 0 {
			row("Showdown", []string{s.name(seat) + " has " + s.cards(part.Cards), part.HandName})
		}
		if part.Won > 0 {
			winners = append(winners, s.name(seat)+s.theme.Good.Render(fmt.Sprint(" wins ", part.Won)))
		}
		if chips > 0 {
			stacks = append(stacks, fmt.Sprint(s.name(seat), " ", chips))
		} else if part.Chips > 0 {
			stacks = append(stacks, s.name(seat)+s.theme.Bad.Render(" is out"))
		}
	}
	row("Pot", winners)
	row("Chips", stacks)
	proof, err := shuffle.Verify(hand.Proof)
	if err != nil {
		return nil, err
	}
	if proof.Failure != "" {
		return nil, fmt.Errorf("the shuffle of hand %d fails: %s", hand.Number, proof.Failure)
	}
	row("Checked", []string{s.theme.Faint.Render(fmt.Sprintf("%d seeds, the shuffle and %d opened cards", len(proof.Seeds), len(proof.Cards)))})
	return lines, nil
}

func (s *story) name(seat int) string { return s.theme.Seat(s.cast, seat).Render(s.cast.Name(seat)) }

func (s *story) cards(cards []holdem.Card) string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.String()
	}
	return s.theme.Strong.Render(strings.Join(names, " "))
}
