package methods

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/fair/shuffle/handfile"
	"github.com/parlor-chain/parlor/internal/network/committee"
	"github.com/parlor-chain/parlor/internal/schema"
	"github.com/parlor-chain/parlor/zbc"
)

var (
	appParam   = need[hexutil.Uint64]("id")
	hashParam  = need[common.Hash]("hash")
	blockParam = may[rpc.BlockNumberOrHash]("block")
)

var catalogue = []method{
	returns[api.ChainInfo]("zbc_chainInfo", "The chain's identity, clock, app pool and head."),
	returns[[]api.Game]("zbc_getGames", "The games that can be created."),
	returns[api.Account]("zbc_getAccount", `An account's ledger record. At "pending", lastTimestamp counts its waiting transactions too.`,
		need[zbc.Account]("account"), blockParam),
	returns[*api.TokenInfo]("zbc_getToken", "A token's number, symbol, decimals and app pool; null if it has never been deposited.", need[common.Address]("token"), blockParam),
	returns[api.TokenPage]("zbc_listTokens", "A page of the tokens that the vault has taken, oldest first.", may[api.TokenQuery]("query")),
	returns[*api.TokenBalance]("zbc_getTokenBalance", "What an account has of a token; null if that has never been deposited.",
		need[zbc.Account]("account"), need[common.Address]("token"), blockParam),
	returns[api.TokenBalancePage]("zbc_listTokenBalances", "What an account has of a page of tokens.", need[zbc.Account]("account"), may[api.TokenQuery]("query")),
	returns[api.HistoryPage]("zbc_getHistory", "A page of the changes of an account's ledger balances, newest first.",
		need[zbc.Account]("account"), may[api.HistoryQuery]("query")),
	returns[[]*zbc.Account]("zbc_lookUpAccounts", "The account for each accountId of an event; null if it has never been paid or seated.", need[[]common.Hash]("ids")),
	returns[api.BlockSeed]("zbc_getBlockSeed", "A block's seed, with the group's signature that gave it.", blockParam),
	returns[common.Hash]("zbc_requestCoins", "Has the node's faucet pay a ZBC account's ledger balance, or an EVM address's coins. The payment is made once this EVM transaction has succeeded.",
		need[zbc.Account]("account")),

	returns[api.FeeEstimate]("zbc_estimateFee", "What a native transaction would cost. Its signature is not looked at.",
		need[hexutil.Bytes]("transaction")),
	returns[common.Hash]("zbc_sendRawTransaction", "Submits a native transaction, unless it would fail first in the next block.",
		need[hexutil.Bytes]("transaction")),
	returns[*api.Receipt]("zbc_getTransactionReceipt", "What a native transaction did; null until it is in a block.", hashParam),
	returns[*api.Transaction]("zbc_getTransaction", "A native transaction and where it stands; null if unknown.", hashParam),
	returns[[]api.Transaction]("zbc_getBlockTransactions", "A block's applied and no-op native transactions, in order.", blockParam),

	returns[*api.App]("zbc_getApp", "An app; null if there is none.", appParam, blockParam),
	returns[[]hexutil.Bytes]("zbc_legalMoves", "The moves open to the seat on the clock, in ascending order.", appParam),
	returns[api.AppPage]("zbc_listApps", "A page of apps, newest first.", may[api.AppQuery]("query")),
	returns[api.MovePage]("zbc_getMoves", "A page of an app's moves, oldest first.", appParam, may[api.MoveQuery]("query")),
	returns[bool]("zbc_sendChannelMove", "Passes a signed move to the app's subscribers on this node, off the chain.",
		appParam, need[uint32]("ply"), need[hexutil.Bytes]("entry"), need[hexutil.Bytes]("signature")),
	returns[bool]("zbc_sendChannelNote", "Passes on a seat's signed word that it is here, offers a draw, or agrees to a result.", appParam, need[api.ChannelNote]("note")),
	returns[api.Channel]("zbc_getChannel", "The moves and notes that this node holds of a channel, and the position after them.", appParam),
	returns[bool]("zbc_checkChannelMove", "True if the rules allow this as a channel's next move. Nothing is kept.", appParam, need[uint32]("ply"), need[hexutil.Bytes]("move")),
	returns[api.Position]("zbc_getPosition", "A game with a channel after so many moves, on the chain or in this node's post box.", appParam, need[uint32]("ply")),
	returns[*api.Rules]("zbc_getRules", "A game that is written as a contract; null if the address is not registered.", need[common.Address]("address"), blockParam),
	returns[api.RulesPage]("zbc_listRules", "A page of the registered games, in order of address.", may[api.RulesQuery]("query")),
	returns[api.Board]("zbc_getBoard", "A contract game's board after so many moves, or now with its legal moves and their names.", appParam, may[uint32]("ply")),
	returns[[]api.Rating]("zbc_getRatings", "A rating for each account and game that is asked for, in order.", need[[]api.RatingQuery]("queries")),
	returns[api.PlayerPage]("zbc_getPlayer", "An account's rating and record at each game that it has finished.", need[zbc.Account]("account"), may[api.PlayerQuery]("query")),
	returns[api.ResultPage]("zbc_getResults", "A page of an account's finished games of two or more seats, newest first.",
		need[zbc.Account]("account"), may[api.ResultQuery]("query")),
	returns[api.Leaderboard]("zbc_getLeaders", "The top of a game's leaderboard.", need[api.LeaderQuery]("query")),
	returns[api.House]("zbc_getHouse", "An account's bankroll, unused commitments and record as a Mines house.", need[zbc.Account]("account"), blockParam),
	returns[api.HousePage]("zbc_listHouses", "A page of the accounts that have published a commitment.", may[api.HouseQuery]("query")),
	returns[api.Dealer]("zbc_getDealer", "An account's offer, bonds and record as a hold'em dealer.", need[zbc.Account]("account"), blockParam),
	returns[api.DealerPage]("zbc_listDealers", "A page of the accounts that offer to deal.", may[api.DealerQuery]("query")),
	returns[api.HandPage]("zbc_getHands", "A page of a hold'em table's hands, oldest first, each with its proof.", appParam, may[api.HandQuery]("query")),
	returns[mines.Proof]("zbc_verifyMines", "Checks a round of Mines from any source, step by step.", need[api.MinesClaim]("round")),
	returns[handfile.Report]("zbc_verifyShuffle", "Checks each hand of a CoinPoker log or of Parlor's JSON, and that one of ownSeeds took part.",
		need[string]("text"), may[[]string]("ownSeeds")),
	returns[api.ShuffleOrder]("zbc_shuffleOrder", "The aggregate of a hand's seeds, and the order that it gives the deck.", need[api.ShuffleSeeds]("seeds")),
	returns[api.OpenedCard]("zbc_openCard", "The hash and the card of an opening, given as 70 hex digits.", need[string]("opening")),
	returns[string]("zbc_subscribe", `WebSocket only. "app" with an ID sends the whole game and then each change, as AppUpdate; `+
		`"apps" sends each App that a block changes, and may take a filter {game, player, token} in place of the ID.`,
		need[string]("kind"), may[schema.Subject]("id")),
	returns[bool]("zbc_unsubscribe", "Ends a subscription.", need[string]("subscription")),

	networkOnly(returns[committee.Roster]("validators_get", "The validators, any that are set to follow them, and the upgrades agreed.")),
	networkOnly(returns[[]*string]("validators_getProposers", "The name of each block's proposer; null if this node has no record of it.",
		need[[]hexutil.Uint64]("blocks"))),
	networkOnly(returns[common.Hash]("validators_submitHandover", "Passes on a change of validators, or an upgrade, that a quorum has signed.",
		need[committee.Handover]("handover"))),

	devOnly(returns[hexutil.Uint64]("dev_mine", "Seals blocks, one by default, and returns the head's number.", may[schema.Count]("count"))),
	devOnly(returns[common.Hash]("dev_fund", "Credits a ZBC account's ledger balance, or an EVM address's coins, in the next block.",
		need[zbc.Account]("account"), need[zbc.Amount]("amount"))),
	devOnly(returns[bool]("dev_setSeed", "Chooses the next block's seed.", need[common.Hash]("seed"))),
	devOnly(returns[string]("evm_mine", "Seals one block, at the given time if that is allowed.", may[schema.Count]("timestamp"))),
	devOnly(returns[uint64]("evm_increaseTime", "Puts off the next block's time, and returns all the seconds added so far.", need[schema.Count]("seconds"))),
	devOnly(returns[bool]("evm_setNextBlockTimestamp", "Chooses the next block's time.", need[schema.Count]("timestamp"))),
	devOnly(returns[bool]("evm_setAutomine", "Starts or stops sealing whenever there is work.", need[bool]("enabled"))),
	devOnly(returns[bool]("evm_setIntervalMining", "Seals on a timer: seconds up to 99, milliseconds from 1000, or 0 for none.", need[schema.Count]("interval"))),
	devOnly(returns[hexutil.Uint64]("evm_snapshot", "Notes the head, for evm_revert.")),
	devOnly(returns[bool]("evm_revert", "Returns to a snapshot, which it uses up with all later ones, and empties the pools.", need[schema.Count]("snapshot"))),
}

func errorCatalogue() object {
	described := object{}
	for _, code := range api.Codes() {
		described[code.Name] = object{"code": code.Code, "message": code.Meaning}
	}
	return described
}
