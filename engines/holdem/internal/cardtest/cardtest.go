// Package cardtest names cards for the tests of the packages below holdem.
package cardtest

import "strings"

// Cards numbers cards such as "Ah" as holdem.Card does.
func Cards(names ...string) (cards []uint8) {
	for _, name := range names {
		cards = append(cards, uint8(4*strings.IndexByte("23456789TJQKA", name[0])+strings.IndexByte("shdc", name[1])))
	}
	return cards
}
