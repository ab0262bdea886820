package precompile

// The precompile's own prices. Work pays at least 90 gas a microsecond, so that a
// block of 30,000,000 gas runs in a third of a second whatever frames it holds.
// The EVM charges for storage, logs and payments by itself.
const (
	// roundGas covers reading a frame, a short call, and one move of any game.
	roundGas = 700
	// recordGas covers finding, decoding and hashing one record of a frame.
	recordGas = 40

	// freeCalldata is how many bytes of a call roundGas covers. Each further
	// word costs wordGas, as does each word of a native transaction.
	freeCalldata = 256
	wordGas      = 32

	signatureGas = 4_800
	// itemGas covers one item of a resolve() step, its engine's move included.
	itemGas = 450
	// seatGas covers working out and logging one seat's part of a pot.
	seatGas = 300
	// viewGas covers describing an app, and legalMovesGas listing its moves.
	viewGas       = 1_500
	legalMovesGas = 20_000

	// commitmentGas covers hashing, finding and filing one commitment.
	commitmentGas = 250
	// openRoundGas covers working out a round's reserve, and filing its words.
	openRoundGas = 1_000
	// revealGas covers checking a server seed and laying 24 mines.
	revealGas = 1_500
	// A verifier's view pays verifyGas for all three readings of each form of the
	// seeds that it tries, and seedWordGas for each word of them.
	verifyGas   = 20_000
	seedWordGas = 200

	// tableGas covers any action at a hold'em table but a bet and these three: checking or
	// shuffling a deck, opening up to twelve cards, and opening a box.
	tableGas   = 400
	deckGas    = 2_000
	openingGas = 1_200
	disputeGas = 40_000

	// orderGas covers hashing 53 seeds and ordering a deck by either scheme, and
	// verifyShuffleGas checking a whole hand in which every comparison fails.
	orderGas         = 1_500
	verifyShuffleGas = 12_000
)

// What an action pays ahead for the resolve() that it causes, since the
// producer's calls pay nothing.
const (
	// A start pays firstSeatGas, and readWordGas for each word of state past the head.
	firstSeatGas = 10_000
	readWordGas  = 2_500
	// A dice move pays diceGas, and stateWordGas for each such word.
	diceGas      = 10_000
	stateWordGas = 5_500
	// payoutGas, for each seat of a dice game, covers its ending in resolve().
	payoutGas = 15_000
	// betGas covers drawing a bet and paying it.
	betGas = 31_000
)

func priceOfRound(records, fuel uint64) uint64 { return roundGas + recordGas*records + fuel }

func words(size int) uint64 { return (uint64(size) + 31) / 32 }
