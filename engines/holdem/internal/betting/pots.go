package betting

// Pot is chips that the same seats can win.
type Pot struct {
	Chips int
	Seats Set
}

// Pots divides the chips of finished streets into the main pot and then the side pots.
func (h *Hand) Pots() (pots []Pot) {
	floor := 0
	for contenders := h.In; contenders != 0; {
		ceiling := h.Seats[contenders.Lowest()].Pot
		for seat := range contenders.All() {
			ceiling = min(ceiling, h.Seats[seat].Pot)
		}
		pot := Pot{Seats: contenders}
		for seat := range pot.Seats.All() {
			if h.Seats[seat].Pot == ceiling {
				contenders &^= Only(seat)
			}
		}
		for _, s := range h.Seats {
			// The last pot also takes what seats that have left put in beyond it.
			if contenders == 0 {
				pot.Chips += max(s.Pot-floor, 0)
			} else {
				pot.Chips += max(min(s.Pot, ceiling)-floor, 0)
			}
		}
		if floor = ceiling; pot.Chips > 0 {
			pots = append(pots, pot)
		}
	}
	return pots
}

// Award gives each pot to the strongest of its seats, and returns what each seat won.
func (h *Hand) Award(strength [MaxSeats]uint32) (won [MaxSeats]int) {
	for _, pot := range h.Pots() {
		winners := strongest(pot.Seats, strength)
		for seat := range winners.All() {
			won[seat] += pot.Chips / winners.Len()
		}
		seat := h.Button
		for range pot.Chips % winners.Len() {
			seat = winners.After(seat)
			won[seat]++
		}
	}
	for i, s := range h.Seats {
		h.Seats[i] = Seat{Stack: s.Stack + won[i]}
	}
	return won
}

func strongest(seats Set, strength [MaxSeats]uint32) (winners Set) {
	var best uint32
	for seat := range seats.All() {
		if strength[seat] > best {
			best, winners = strength[seat], 0
		}
		if strength[seat] == best {
			winners |= Only(seat)
		}
	}
	return winners
}
