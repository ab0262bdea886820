// Package gas holds the precompile's own prices. The EVM charges for storage,
// logs and payments by itself.
package gas

// Work pays at least 70 gas a microsecond, so that a block of 30,000,000 gas
// runs in under half a second whatever frames it holds.
const (
	// Round covers reading a frame, a short call, and one move of any game.
	Round = 500
	// Record covers finding, decoding and hashing one record of a frame.
	Record = 35

	// FreeCalldata is how many bytes of a call, or of a native transaction, Round
	// covers. Each further word costs Word.
	FreeCalldata = 256
	Word         = 32

	// Signature covers checking a ZBC account's, and Secp256k1 an Ethereum or Bitcoin account's, which uses no cgo.
	Signature = 2_800
	Secp256k1 = 20_000
	// CurvePoint covers finding out whether 32 bytes are a point.
	CurvePoint = 700
	// Item covers one item of a resolve() step, its engine's move included.
	Item = 450
	// Quoted covers hashing and taking back one byte of the earlier moves that a claim quotes.
	Quoted = 16
	// Entry covers reading and hashing one entry of a channel, and Ply playing its move.
	Entry = 50
	Ply   = 100
	// Opened is added to Ply for a move that opens commitments, which it may have to find among a hundred.
	Opened = 400
	// Seat covers working out and logging one seat's part of a pot.
	Seat = 300
	// View covers describing an app, and LegalMoves listing its moves.
	View       = 1_500
	LegalMoves = 20_000

	// Commitment covers hashing, finding and filing one commitment.
	Commitment = 250
	// OpenRound covers working out a round's reserve, and filing its words.
	OpenRound = 1_000
	// Reveal covers checking a server seed and laying 24 mines.
	Reveal = 1_500
	// A verifier's view pays Verify for all three readings of each form of the
	// seeds that it tries, and SeedWord for each word of them.
	Verify   = 20_000
	SeedWord = 200

	// Table covers any action at a hold'em table but a bet and these three: checking or
	// shuffling a deck, opening up to twelve cards, and opening a box.
	Table   = 400
	Deck    = 2_000
	Opening = 1_200
	Dispute = 40_000
	// With no dealer, these cover a proof, good or bad. One of shares pays Share more for each card.
	KeyProof     = 6_000
	ShuffleProof = 300_000
	SharesProof  = 9_000
	Share        = 4_000

	// Order covers hashing 53 seeds and ordering a deck by either scheme, and
	// VerifyShuffle checking a whole hand in which every comparison fails.
	Order         = 1_500
	VerifyShuffle = 12_000
)

// The prices of games whose rules are a contract.
const (
	// rulesCall covers making a private EVM, and the call's encoding both ways.
	rulesCall = 1_000
	// rulesFactor is what each unit of the rules' own gas costs, since the EVM's slowest instructions pay too little.
	rulesFactor = 3
	// ScanWord covers looking through a word of the code that is registered.
	ScanWord = 16
	// LoadWord covers reading and writing one word of a state past its first 16 bytes.
	LoadWord = 150

	// Alone is paid ahead for a step of resolve() that holds one such app, and for parting the step around it.
	// It pays AloneWord more for each word of its state.
	Alone     = 20_000
	AloneWord = 2_000
	// A dice move also pays RulesRoll for the words, rounds and log that it adds, and CodeWord for each word of code.
	RulesRoll = 20_000
	CodeWord  = 32
)

// OfRules is the fuel for a call of rules with this gas limit.
func OfRules(limit uint64) uint64 { return rulesCall + rulesFactor*limit }

// What an action pays ahead for the resolve() that it causes, since the
// producer's calls pay nothing.
const (
	// A start pays FirstSeat, and ReadWord for each word of state past the head.
	FirstSeat = 10_000
	ReadWord  = 2_500
	// A dice move pays Dice, and StateWord for each such word.
	Dice      = 10_000
	StateWord = 5_500
	// LateRound covers the round that it takes to fetch banks or exits, which only the head tells of.
	LateRound = 500
	// Payout, for each seat of a dice game, covers its ending in resolve().
	Payout = 15_000
	// RunOut covers drawing and logging the rest of a hold'em board, beyond what a roll pays.
	RunOut = 16_000
	// HostFee covers paying that too, to an account that may be new.
	HostFee = 35_000
	// Bet covers drawing a bet and paying it.
	Bet = 31_000
	// TokenPayout covers the words of a token and of its pool.
	TokenPayout = 9_000
	// TokenTreasury covers a treasury's first holding of the token. One can be named while a game is under way.
	TokenTreasury = 27_000
	// Seed covers keeping a block's seed for requestDraw. That is done once a block, but
	// every request pays, so that its gas does not depend on who else has asked.
	Seed = 36_000
)

// The most prepaid gas of each kind that can fall due at one height. Together they
// fit a block's 30,000,000, and any one call of resolve fits a transaction's 2^24.
const (
	FirstSeatsDue = 5_000_000
	DiceDue       = 14_000_000
	BetsDue       = 8_000_000
)

// OfRound is what a frame costs.
func OfRound(records, fuel uint64) uint64 { return Round + Record*records + fuel }

// Words is how many words hold so many bytes.
func Words(size int) uint64 { return (uint64(size) + 31) / 32 }
