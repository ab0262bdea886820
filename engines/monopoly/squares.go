package monopoly

const (
	squareCount = 24
	jail        = 6
	goToJail    = 18

	// pairStride is the distance between pairs of streets. Each follows a
	// square that is not a street.
	pairStride = 3
)

var squares = [squareCount]struct {
	name       string
	price, tax int
}{
	{name: "GO"}, {name: "Ash Lane", price: 100}, {name: "Elm Lane", price: 100},
	{name: "Tax", tax: 100}, {name: "Fir Road", price: 140}, {name: "Oak Road", price: 140},
	{name: "Jail"}, {name: "Bay Walk", price: 180}, {name: "Yew Walk", price: 180},
	{name: "Cafe"}, {name: "Fig Street", price: 220}, {name: "Lime Street", price: 220},
	{name: "Park"}, {name: "Pear Hill", price: 260}, {name: "Plum Hill", price: 260},
	{name: "Tax", tax: 150}, {name: "Palm Avenue", price: 300}, {name: "Pine Avenue", price: 300},
	{name: "Go to jail"}, {name: "Iris Square", price: 350}, {name: "Lily Square", price: 350},
	{name: "Museum"}, {name: "Rose Court", price: 400}, {name: "Vine Court", price: 400},
}

// partner is the other street of a street's pair.
func partner(street uint8) uint8 {
	if street%pairStride == 1 {
		return street + 1
	}
	return street - 1
}
