// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

/// @dev Parlor's games, at the same address on every chain that has them.
IApps constant APPS = IApps(0x0000000000000000000000000000000000000900);

/// @title Staked games, and the ledger that pays for them
/// @notice An account is `bytes`: a little-endian u32 type, then a payload. Type 0 (ZBC, 36 bytes) is an Ed25519 key,
/// type 4 (24 bytes) an EVM address, and types 1, 5 and 7 (24 bytes) the HASH160 of a Bitcoin key. An `accountId` is
/// the keccak256 of those bytes.
///
/// A caller acts as its own type 4 account until it is linked to a ZBC account. Only a ZBC account can take a seat
/// beside others: any other gets `Error("multiplayer apps require a ZBC account")`. Games of one seat take any account.
/// `linkSelf` gives a contract a ZBC account of its own, for which no key exists.
///
/// Amounts are wei, and must be whole units of 10^10 wei. Coins sent with a call, or with no calldata, are first
/// deposited for the acting account. Stakes leave the ledger and payouts enter it; only a withdrawal sends coins.
interface IApps {
    enum Status {
        None,
        Open,
        Active,
        Finished,
        Closed
    }

    enum Outcome {
        None,
        Win,
        Draw,
        Resign,
        Timeout,
        Loss
    }

    /// @notice All that a creator chooses. A field left at zero means the default.
    struct Terms {
        uint8 game;
        /// 0 for the fewest that the game takes.
        uint8 seats;
        uint256 stake;
        /// In hold'em, the dealer's account, or empty for a table with no dealer.
        bytes params;
        /// A seat is kept for each of these accounts, and the rest are open. In Mines, the house.
        bytes[] invited;
        /// The creator takes no seat, has no power over the game, and needs no ZBC account.
        bool hosted;
        /// Blocks allowed for a move, from 10 up; 0 for the chain's own.
        uint32 clock;
        /// How many each seat may send; 255 for 24, or as many as fit. `clock * (keepAlives + 1)` is at most 168 of
        /// the chain's own clocks.
        uint8 keepAlives;
        /// Blocks that each seat has for all its moves in a board or dice game, from 10 up; 0 for no such limit.
        uint32 bank;
        /// Blocks added to a seat's bank after each of its moves.
        uint32 increment;
        /// ZooBC's rule for three or more seats: a resignation or a timeout ends the game, and the others share the
        /// pot. Without it that seat is out and the rest play on.
        bool splitOnExit;
        /// The last block for joining, after which anyone can `closeApp`; 0 for none.
        uint64 startBy;
        /// An Ed25519 key. Whoever is not invited needs its signature to join: see `joinAppWithKey`.
        bytes32 inviteKey;
        /// Lets two seats sign their moves to each other off the chain, in a game without dice: see `settleApp`.
        bool channel;
        /// With game 128, the contract to play by: see `registerGame`.
        address rules;
        /// An ERC-20 token that has been deposited, for any game but Mines; zero for ZBC. The stake is in its decimals.
        address token;
        /// The account that earns `feeBps`; empty for the creator's.
        bytes feeTo;
        /// The host's fee in ten-thousandths of the pot, up to 500. It is taken beside the rake, and so never in a draw.
        uint16 feeBps;
    }

    /// @notice A game as it stands.
    struct App {
        uint8 game;
        Status status;
        Outcome outcome;
        uint8 seatCount;
        /// The seat that moved first; 255 until that is known.
        uint8 first;
        /// The seat on the clock; 255 if none is. In Mines, 1 is the house. In hold'em, 6 is the dealer, and of several
        /// seats this is the lowest.
        uint8 turn;
        /// Whether the game is waiting for `resolve`.
        bool pending;
        bool hosted;
        /// Bit n is set while seat n offers a draw.
        uint8 drawOffers;
        /// How many keep-alives each seat may send; 255, for no limit, only in a game opened under rules version 1.
        uint8 keepAlives;
        /// Blocks allowed for a move.
        uint32 clock;
        /// Moves applied, keep-alives aside.
        uint32 ply;
        /// The block in which the last seat was taken; 0 before that.
        uint64 started;
        /// The last block in which a timeout cannot be claimed.
        uint64 deadline;
        /// In the token that `termsOfApp` names.
        uint256 stake;
        /// The accounts seated, in order.
        bytes[] seats;
        /// The accounts for which a seat is kept. In Mines, the house.
        bytes[] invited;
        /// The position, in the game's own encoding.
        bytes state;
        /// Which form of the game this is: "standard", "audited" or "classic" in Battleship, a size such as "5x5".
        string variant;
    }

    enum CommitmentStatus {
        None,
        Unused,
        Used,
        Withdrawn
    }

    enum Check {
        NotChecked,
        Holds,
        Fails
    }

    /// @notice A round of Mines as it stands. Bit n of a set of tiles is tile n.
    struct MinesRound {
        bytes house;
        uint8 mines;
        bytes32 commitment;
        string clientSeed;
        uint64 nonce;
        /// The most that the round can pay, stake included.
        uint256 reserve;
        /// The tiles found safe.
        uint32 safe;
        /// The pick that awaits an answer, or that ended the round; 255 if none.
        uint8 pick;
        /// 64 characters once it is revealed; empty until then.
        string serverSeed;
        /// What the player was paid at the end.
        uint256 payout;
        /// What the house keeps of the payout if the player runs out of time: 1% of the commitment's least stake.
        uint256 lateFee;
    }

    /// @notice Each step from a round's seeds to its layout. Go by `verdict`: the commitment can hold for any layout.
    struct MinesProof {
        Check commitmentCheck;
        Check positionsCheck;
        /// The SHA3-256 of the server seed.
        bytes32 commitment;
        bytes32 signature;
        /// The first of "next32", "xof" and "next4" that gives the positions, or else "next32", which the chain uses.
        string reading;
        /// Every word drawn, and those of them that were rejected, 4 bytes each.
        bytes words;
        bytes rejected;
        /// The mines in the order drawn, a byte each.
        bytes mines;
        /// Fails if either check does, and holds only if the positions were compared.
        Check verdict;
    }

    /// @notice How an aggregate becomes an order. CoinPoker's moves every card, so it is for checking and not for dealing.
    enum ShuffleScheme {
        Parlor,
        CoinPoker
    }

    /// @notice Each step from a hand's seeds to its cards. Go by `verdict`: one step can hold while another fails.
    struct ShuffleProof {
        /// Fails if any step does, and holds only if a card or some of the final deck was compared.
        Check verdict;
        /// Each seed hashes to its commitment, and no two commitments are equal.
        Check commitmentsCheck;
        Check aggregateCheck;
        /// The initial hashes all differ, and the final ones given lie where the seeds put them.
        Check deckCheck;
        /// Each opening holds a card, hashes to its place, and repeats no other card.
        Check cardsCheck;
        /// The hash of the seeds.
        bytes32 aggregate;
        /// As `shuffleOrder` gives it.
        bytes order;
        /// The first thing that fails; empty if nothing does.
        string failure;
    }

    // ---- Errors: calls

    /// @notice The gateway's code was run at another address, as by DELEGATECALL.
    error WrongAddress(address runAt);
    /// @notice This chain has the gateway but not the precompile.
    error PrecompileMissing();
    /// @notice The precompile was given something other than a frame.
    error MalformedFrame();
    /// @notice No function has this selector.
    error UnknownFunction(bytes4 selector);
    /// @notice The calldata is cut short, or a value is too wide for its type.
    error MalformedCall(bytes4 selector);
    /// @notice Coins were sent to a function that takes none.
    error NotPayable(bytes4 selector);

    // ---- Errors: money

    /// @notice The amount is not a multiple of 10^10 wei.
    error NotWholeUnits(uint256 amount);
    /// @notice The amount, or a sum that it enters, is more than 2^63 - 1 units.
    error AmountTooLarge(uint256 amount);
    /// @notice The account's ledger balance is short.
    error InsufficientBalance(bytes account, uint256 balance, uint256 needed);
    /// @notice The bytes are not an account that could ever spend here.
    error BadAccount(bytes account);
    /// @notice The account's Ed25519 key has small order, so that anyone could sign for it, or is not canonical.
    error WeakKey(bytes account);
    /// @notice Addresses below 0x10000 belong to the chain, and cannot be paid.
    error ReservedAddress(address to);
    /// @notice A native transaction can withdraw only to an address with no code.
    error RecipientHasCode(address to);
    /// @notice The recipient of a withdrawal refused the coins.
    error PaymentRefused(address to, uint256 amount);

    // ---- Errors: links

    /// @notice A scope is 1 (play) or 2 (full).
    error BadScope(uint8 scope);
    /// @notice Only a ZBC account can be linked to.
    error NotLinkable(bytes account);
    /// @notice The account did not sign this link for this caller, network and nonce.
    error BadLinkSignature(bytes account, address caller, uint64 nonce);
    /// @notice The link's last valid block has passed.
    error LinkExpired(address caller, uint64 expires);
    /// @notice A link of scope play cannot do this.
    error ScopeTooNarrow(address caller);
    /// @notice The address is not linked, or not to the acting account.
    error NotLinked(address linked);
    /// @notice Only a caller that acts for its self account can grant a link. Any other account signs its consent.
    error NotSelfLinked(address caller);
    /// @notice The self account has not granted the caller a link of scope play with this expiry.
    error LinkNotGranted(bytes account, address caller);

    // ---- Errors: draws for contracts

    /// @notice No draw has this ID.
    error NoSuchDraw(uint64 drawId);

    // ---- Errors: opening a game

    /// @notice No game has this number.
    error UnknownGame(uint8 game);
    /// @notice No token has this number. ZBC is 0.
    error UnknownToken(int64 token);
    /// @notice The game cannot be played with this many seats.
    error BadSeatCount(uint8 game, uint64 seats, uint8 least, uint8 most);
    /// @notice The game refuses its params.
    error BadParams(uint8 game, string reason);
    /// @notice The clock, in blocks, is out of range.
    error BadClock(uint32 clock, uint32 least, uint32 most);
    /// @notice A field of `Terms` is out of range. Of a list, the value is its length.
    error BadTerm(string field, uint64 value, uint64 least, uint64 most);
    /// @notice The game cannot be opened with this field of `Terms`, which must be left at zero.
    error UnusableTerm(uint8 game, string field);
    /// @notice `createApp` can name an opponent only in a game of two seats.
    error OpponentNeedsTwoSeats(uint8 seats);
    /// @notice An account was named twice, or named itself.
    error RepeatedAccount(bytes account);
    /// @notice The game needs its creator in a seat, so it cannot be hosted.
    error NotHostable(uint8 game);

    // ---- Errors: playing

    /// @notice No app has this ID.
    error NoSuchApp(uint64 id);
    /// @notice The app is not at the stage that the action needs.
    error WrongStatus(uint64 id, Status status, Status needed);
    /// @notice No account sits twice.
    error AlreadySeated(uint64 id, bytes account);
    /// @notice The seats left are kept for invited accounts.
    error NotInvited(uint64 id, bytes account);
    /// @notice The app is private, and its invite key did not sign for this account, app and network.
    error BadInvitation(uint64 id, bytes account);
    /// @notice The last block for joining has passed.
    error TooLateToJoin(uint64 id, uint64 startBy);
    /// @notice The app can still be joined, so it cannot be closed. `startBy` is 0 if it has no last block.
    error StillJoinable(uint64 id, uint64 startBy);
    /// @notice Only an account that is invited and not seated can decline, and never a hosted game.
    error CannotDecline(uint64 id, bytes account);
    /// @notice The account has no seat in the app.
    error NotSeated(uint64 id, bytes account);
    /// @notice The seat has been put out of the game.
    error SeatIsOut(uint64 id, uint8 seat);
    /// @notice The app is waiting for its first seat or its dice.
    error TurnPending(uint64 id);
    /// @notice Another seat is on the clock.
    error NotYourTurn(uint64 id, uint8 turn);
    /// @notice The move, draw offer or resignation was meant for another ply.
    error WrongPly(uint64 id, uint32 ply, uint32 meantFor);
    /// @notice The game's rules refuse the move.
    error IllegalMove(uint64 id, string reason);
    /// @notice The seat has sent all the keep-alives that the app allows.
    error NoKeepAlivesLeft(uint64 id, uint8 limit);
    /// @notice A keep-alive would gain nothing, since the seat's bank runs out at the deadline.
    error BankRunsOut(uint64 id, uint64 deadline);
    /// @notice The seat on the clock cannot claim a timeout.
    error OnTheClock(uint64 id);
    /// @notice A timeout can be claimed only after the deadline.
    error NotTimedOut(uint64 id, uint64 deadline, uint64 blockNumber);
    /// @notice The seat's draw offer already stands.
    error DrawAlreadyOffered(uint64 id);
    /// @notice The app's ply would pass 2^24 - 1, or its deadline 2^32 - 1.
    error CounterFull(uint64 id);
    /// @notice As many draws of this kind as fit are already due at that block. The action will work in a later one.
    error QueueFull(uint64 due);

    // ---- Errors: channels

    /// @notice The app has no channel, or a plain move has ended it.
    error NoChannel(uint64 id);
    /// @notice The entries or the result cannot be taken.
    error BadLine(uint64 id, string reason);
    /// @notice The signature is not the seat's, of its move at this ply or of the result after it.
    error NotSigned(uint64 id, uint8 seat, uint32 ply);
    /// @notice The rules have ended the game. `claimAppTimeout` pays it after the deadline.
    error AlreadyEnded(uint64 id, uint64 deadline);

    // ---- Errors: Mines and bets

    /// @notice A game of one seat has no resigning, draw offers or keep-alives.
    error OneSeatGame(uint64 id);
    /// @notice The bet's prize is over 1% of the unreserved app pool.
    error PoolCannotCover(uint256 prize, uint256 most);
    /// @notice A round of Mines names its house as the opponent.
    error HouseNeeded();
    /// @notice An account cannot play against its own house.
    error OwnHouse(bytes house);
    /// @notice The house has never published this commitment.
    error UnknownCommitment(bytes house, bytes32 commitment);
    /// @notice Another round has taken the commitment, or the house has withdrawn it. Try the next.
    error CommitmentUsed(bytes32 commitment);
    /// @notice The stake is outside the commitment's terms.
    error StakeOutOfRange(uint256 stake, uint256 least, uint256 most);
    /// @notice The terms cap the round below what one safe tile pays.
    error ReserveTooSmall(uint256 reserve, uint256 oneTile);
    /// @notice The part of the house's bankroll that no round has reserved is short.
    error InsufficientBankroll(bytes house, uint256 bankroll, uint256 needed);
    /// @notice No round could be played on these terms.
    error BadTerms(string reason);
    /// @notice A call takes at least one commitment, and at most `most`.
    error BadCommitmentCount(uint64 count, uint32 most);
    /// @notice The house would have more than `most` unused commitments.
    error TooManyCommitments(uint32 most);
    /// @notice A house can publish a commitment only once, ever.
    error CommitmentRepeated(bytes32 commitment);
    /// @notice The app is not a round of Mines.
    error NotMines(uint64 id);
    /// @notice The round to verify makes no sense, as when a tile is off the board.
    error BadClaim(string reason);

    // ---- Errors: tokens, and those of the vault. An amount that follows `decimals` is in that token.

    /// @notice The vault has never taken this token.
    error NeverDeposited(address token);
    /// @notice The account's ledger balance of the token is short.
    error InsufficientTokens(address token, uint8 decimals, bytes account, uint256 balance, uint256 needed);
    /// @notice A stake, or a gift to a pool, has more than 8 decimals.
    error NotWholeTokenUnits(address token, uint8 decimals, uint256 amount);
    /// @notice The amount, or a sum that it enters, is more than 2^63 - 1 of the token's units.
    error TooManyTokens(address token, uint8 decimals, uint256 amount);
    /// @notice The bet's prize is over 1% of the token's unreserved app pool.
    error TokenPoolCannotCover(address token, uint8 decimals, uint256 prize, uint256 most);
    /// @notice The account has approved no withdrawal of the token to this address.
    error NotApproved(address token, bytes account, address to);
    /// @notice An approval would outlast the caller's link. A linked address withdraws by `IVault.withdraw`.
    error ApprovalByLink(address caller);
    /// @notice The address is no ERC-20 token, or one with more than 36 decimals.
    error BadToken(address token, string reason);
    /// @notice The token's transfer reverted with `reply`, or returned it in place of true.
    error TokenRefused(address token, bytes reply);
    /// @notice The deposit did not raise the vault's balance.
    error NothingArrived(address token);
    /// @notice A token called back into the vault.
    error VaultBusy();
    /// @notice The function is for the vault alone.
    error NotTheVault(address caller);

    // ---- Errors: games written in Solidity

    /// @notice The contract cannot be a game's rules.
    error BadRules(address rules, string reason);
    /// @notice Nobody has registered this address as a game. Game 128 is opened by `openApp`, with `rules`.
    error NotRegistered(address rules);
    /// @notice The rules have no `putOut` that works, so three or more seats need `splitOnExit`.
    error CannotPlayOn(address rules, string reason);

    // ---- Errors: the card shuffle

    /// @notice The seeds, decks or openings could belong to no hand, as when a deck has the wrong size.
    error BadHand(string reason);

    // ---- Errors: hold'em

    /// @notice A table's dealer cannot sit at it, nor be invited to.
    error DealerHoldsNoSeat(bytes dealer);
    /// @notice The table names another account as its dealer.
    error NotTheDealer(uint64 id, bytes dealer);
    /// @notice The dealer has not locked its bond, so nobody can join, and it has nothing to take back.
    error NotAccepted(uint64 id, bytes dealer);
    /// @notice The dealer's bond is already locked.
    error AlreadyAccepted(uint64 id);
    /// @notice The app is not a hold'em table.
    error NotHoldem(uint64 id);

    // ---- Errors: native transactions

    /// @notice The bytes are not a native transaction.
    error MalformedTransaction(string reason);
    /// @notice A type 6 account has no key, and so signs no native transactions.
    error CannotSign(bytes account);
    /// @notice The sender did not sign these bytes for this network.
    error BadSignature(bytes32 networkId);
    /// @notice The timestamp is not later than the account's last, so this may be a replay.
    error StaleTimestamp(int64 timestamp, int64 last);
    /// @notice The transaction has expired, or its timestamp is too far ahead of the block's time.
    error TimestampOutOfRange(int64 timestamp, int64 earliest, int64 latest);
    /// @notice The message starts with `ply:` but does not go on with a number alone.
    error BadPlyMessage();
    /// @notice A native Call cannot carry this function.
    error NotCallable(bytes4 selector);

    // ---- Events: the ledger. Each says how it changes a balance, and nothing else changes one.

    /// @notice Genesis gave `amount` to the account, or to the app pool if `account` is empty. Logged in block 1.
    event Allocated(bytes32 indexed accountId, bytes account, uint256 amount);
    /// @notice The account gained `amount`, paid in by `from`.
    event Deposited(bytes32 indexed accountId, address indexed from, bytes account, uint256 amount);
    /// @notice The account lost `amount`, paid out to `to`.
    event Withdrawn(bytes32 indexed accountId, address indexed to, uint256 amount);
    /// @notice One account lost `amount` and another gained it.
    event Transferred(bytes32 indexed fromId, bytes32 indexed toId, bytes to, uint256 amount);
    /// @notice The account lost `amount` to the app pool.
    event PoolFunded(bytes32 indexed accountId, uint256 amount);
    /// @notice The account lost `stake` and took a seat.
    event AppJoined(uint64 indexed id, bytes32 indexed accountId, uint8 seat, bytes account, uint256 stake);
    /// @notice The account left an open app and gained `stake` back. Later seats moved down.
    event AppLeft(uint64 indexed id, bytes32 indexed accountId, uint8 seat, uint256 stake);
    /// @notice The account gained `amount` from a pot.
    event Paid(uint64 indexed id, bytes32 indexed accountId, uint8 seat, uint256 amount);
    /// @notice The account gained `amount` from a pot, as the host's fee. It follows the seats' `Paid`.
    event HostFeePaid(uint64 indexed id, bytes32 indexed accountId, uint256 amount);
    /// @notice The treasury gained `amount` from the app pool: the part of this app's rake that the pool had no room for.
    event TreasuryPaid(uint64 indexed id, bytes32 indexed accountId, bytes account, uint256 amount);
    /// @notice A native transaction was applied, and its sender lost `fee`. `id` is its app, or 0.
    event NativeApplied(bytes32 indexed hash, bytes32 indexed accountId, uint64 id, uint256 fee);
    /// @notice The relayer's type 4 account gained the fees of one batch.
    event FeesCollected(bytes32 indexed accountId, address indexed relayer, uint256 amount);

    // ---- Events: bankrolls and bets. Each says how it moves money, too.

    /// @notice The account lost `amount` to its bankroll.
    event BankrollFunded(bytes32 indexed accountId, uint256 amount);
    /// @notice The account gained `amount` from its bankroll.
    event BankrollWithdrawn(bytes32 indexed accountId, uint256 amount);
    /// @notice A round of Mines used up a commitment. The bankroll lost `reserve - stake` to the pot, which now holds
    /// `reserve`.
    event RoundOpened(
        uint64 indexed id,
        bytes32 indexed houseId,
        bytes32 indexed commitment,
        uint64 nonce,
        uint32 maxMultiplier,
        uint256 stake,
        uint256 reserve
    );
    /// @notice The bankroll gained `returned`: all of the pot that the player was not paid.
    event RoundSettled(uint64 indexed id, bytes32 indexed houseId, uint256 returned);
    /// @notice The app pool gained `stake` from the pot, and has set `prize` aside until the draw.
    event BetPlaced(uint64 indexed id, uint256 stake, uint256 prize);
    /// @notice The draw came up as `roll`, and the app pool lost `payout` to the pot. `AppFinished` follows.
    event BetDrawn(uint64 indexed id, bytes32 seed, uint64 draw, uint8 roll, uint256 payout);

    // ---- Events: tokens. Amounts are in the token's own decimals.

    /// @notice Follows `AppCreated` in an app that is not for ZBC. Every amount in that app's events is of this token,
    /// as are the balances and the app pool that they change. Only the fee in `NativeApplied` is still ZBC.
    event StakedInToken(uint64 indexed id, address indexed token, uint64 number, uint8 decimals);
    /// @notice The token's first deposit gave it this number. `symbol` is its own text, cut or padded to 32 bytes.
    event TokenAdded(address indexed token, uint64 number, uint8 decimals, bytes32 symbol);
    /// @notice The account gained `amount` of the token, paid in by `from`.
    event TokenDeposited(
        address indexed token, bytes32 indexed accountId, address indexed from, bytes account, uint256 amount
    );
    /// @notice The account lost `amount` of the token, paid out to `to`.
    event TokenWithdrawn(address indexed token, bytes32 indexed accountId, address indexed to, uint256 amount);
    /// @notice One account lost `amount` of the token and another gained it.
    event TokenTransferred(
        address indexed token, bytes32 indexed fromId, bytes32 indexed toId, bytes to, uint256 amount
    );
    /// @notice The account lost `amount` of the token to that token's app pool.
    event TokenPoolFunded(address indexed token, bytes32 indexed accountId, uint256 amount);
    /// @notice Anyone may now have the vault send `amount` from the account to `to`. Nothing has moved.
    event WithdrawalApproved(
        address indexed token, bytes32 indexed accountId, address indexed to, bytes account, uint256 amount
    );

    // ---- Events: dealers' bonds

    /// @notice The dealer accepted a table, and lost `bond` to it.
    event BondLocked(uint64 indexed id, bytes32 indexed accountId, bytes account, uint256 bond);
    /// @notice The dealer gained `bond` back: its whole bond, or what a fault left of it.
    event BondReleased(uint64 indexed id, bytes32 indexed accountId, uint256 bond);
    /// @notice The dealer was at fault, and `bond` joined the pot. `BondReleased` follows for any rest, then `AppFinished`.
    event BondForfeited(uint64 indexed id, bytes32 indexed accountId, uint256 bond);

    // ---- Events: games written in Solidity

    /// @notice The contract can now be played. `name` is its author's text.
    event GameRegistered(
        address indexed rules, bytes32 codeHash, string name, uint8 minSeats, uint8 maxSeats, bool dice, uint32 gasLimit
    );
    /// @notice Follows `AppCreated` in game 128.
    event RulesSet(uint64 indexed id, address indexed rules);
    /// @notice The state of an app of game 128, after `ply` moves: when it opens, and whenever the state changes.
    event StateChanged(uint64 indexed id, uint32 ply, bytes state);

    // ---- Events: the rest

    /// @notice The account says which hold'em tables it would deal; none, if `minClock` is 0.
    event DealingOffered(bytes32 indexed accountId, bytes account, uint256 minStake, uint256 maxStake, uint32 minClock);
    /// @notice Follows `DealingOffered` where the dealer takes only tables that pay it a host's fee of at least this.
    event DealerFeeAsked(bytes32 indexed accountId, uint16 minFeeBps);

    /// @notice The house offers one round for each commitment, on these terms.
    event CommitmentsPublished(
        bytes32 indexed houseId,
        bytes house,
        bytes32[] commitments,
        uint256 minStake,
        uint256 maxStake,
        uint32 maxMultiplier,
        uint32 clock
    );
    /// @notice These commitments were unused, and now never can be used.
    event CommitmentsWithdrawn(bytes32 indexed houseId, bytes32[] commitments);
    /// @notice The player of a round of Mines ran out of time. The house must now reveal, as for a cash-out, and keeps the late fee.
    event CashOutForced(uint64 indexed id, uint64 deadline);

    /// @notice The rules refused a native transaction, which cost nothing. `reason` is one of the errors above.
    event NativeNoOp(bytes32 indexed hash, bytes32 indexed accountId, uint64 id, bytes reason);
    /// @notice `linked` now acts for the account.
    event Linked(bytes32 indexed accountId, address indexed linked, uint8 scope, uint64 expires);
    /// @notice `linked` no longer acts for the account.
    event Unlinked(bytes32 indexed accountId, address indexed linked);
    /// @notice `grantee` may link to the self account, once, with scope play.
    event LinkGranted(bytes32 indexed accountId, address indexed grantee, uint64 expires);
    /// @notice The self account took back a grant that was not yet used.
    event GrantRevoked(bytes32 indexed accountId, address indexed grantee);
    /// @notice A draw will take the seed of `seedBlock`. `caller` is zero for a native transaction.
    event DrawRequested(uint64 indexed drawId, address indexed caller, uint64 seedBlock);
    /// @notice Every draw that waited for this block's seed is ready.
    event DrawsSeeded(uint64 indexed seedBlock, bytes32 seed);
    /// @notice The account opened an app. Unless it is hosted, `AppJoined` follows for seat 0.
    event AppCreated(
        uint64 indexed id,
        bytes32 indexed accountId,
        uint8 indexed game,
        uint8 seats,
        uint256 stake,
        uint32 clock,
        uint8 keepAlives,
        bool hosted,
        bytes[] invited,
        bytes params
    );
    /// @notice Follows `AppCreated` where the app has any of these terms. `playOn` is the opposite of `splitOnExit`, in
    /// a board or dice game of three or more seats.
    event TermsSet(uint64 indexed id, uint32 bank, uint32 increment, bool playOn, uint64 startBy, bytes32 inviteKey);
    /// @notice Comes before a new app's first `AppJoined`, if it has a host's fee.
    event HostFeeSet(uint64 indexed id, bytes32 indexed accountId, bytes account, uint16 feeBps);
    /// @notice An invited account turned the game down. Each seat's `AppLeft` follows, and then `AppClosed`.
    event AppDeclined(uint64 indexed id, bytes32 indexed accountId);
    /// @notice The last seat left an open app, or `closeApp` or `declineApp` refunded them all.
    event AppClosed(uint64 indexed id);
    /// @notice The last seat was taken.
    event AppStarted(uint64 indexed id, uint64 deadline);
    /// @notice `seat`, the draw modulo the number of seats, moves first.
    event FirstSeatDrawn(uint64 indexed id, uint8 seat, bytes32 seed, uint64 draw);
    /// @notice A move was applied. `ply` counts the moves before it. In hold'em, so is a resignation or a claim,
    /// and a run-out, which has seat 6 and an `accountId` of zero.
    event AppMoved(uint64 indexed id, bytes32 indexed accountId, uint8 seat, uint32 ply, bytes move);
    /// @notice Follows `AppCreated` where the app has a channel.
    event ChannelOpened(uint64 indexed id);
    /// @notice `seat` put a channel's moves on the chain, from ply `from`. They have no `AppMoved`. `movers` has each
    /// one's seat. `signatures` are as in `settleApp`, or empty if `ChannelClosed` follows.
    event ChannelPlayed(uint64 indexed id, uint8 seat, uint32 from, bytes movers, bytes entries, bytes[] signatures);
    /// @notice The chain's clock has started in a channel that had nothing on the chain.
    event NoticeGiven(uint64 indexed id, uint64 deadline);
    /// @notice The rules have ended a channel, but the other seat has until the deadline to show a take-back.
    event EndingHeld(uint64 indexed id, Outcome outcome, uint8 seat, uint64 deadline);
    /// @notice `seat` signed the last of these entries, and put something else on the chain. It loses.
    event TakeBackShown(uint64 indexed id, uint8 seat, uint32 from, bytes entries, bytes signature);
    /// @notice `signer` signed the result that `AppFinished` gives, after `ply` moves, and the other seat posted it.
    event ChannelClosed(
        uint64 indexed id, uint8 signer, uint32 ply, bytes32 hash, uint8 ending, bool isPrivate, bytes signature
    );
    /// @notice A move in a dice game waits for the next block. `txId` enters its draw.
    event MoveStored(uint64 indexed id, bytes32 indexed accountId, uint8 seat, uint32 ply, uint64 txId, bytes move);
    /// @notice The stored move was applied with this draw.
    event MoveResolved(uint64 indexed id, bytes32 seed, uint64 draw);
    /// @notice The stored move was no longer legal.
    event MoveDiscarded(uint64 indexed id);
    /// @notice The seat resigned or ran out of time after `ply` moves, and wins nothing. The rest play on.
    event SeatOut(uint64 indexed id, uint8 seat, uint32 ply, Outcome outcome);
    /// @notice The seat on the clock bought more time.
    event KeptAlive(uint64 indexed id, bytes32 indexed accountId, uint8 seat, uint64 deadline);
    /// @notice The seat offers a draw until another seat's move is applied.
    event DrawOffered(uint64 indexed id, bytes32 indexed accountId, uint8 seat);
    /// @notice The app ended, and the app pool gained `rake`. `Paid` and `HostFeePaid` follow for the rest.
    /// @param seat The seat that won, lost a bet, resigned or ran out of time; 255 in a draw. In hold'em it is 6
    /// if the dealer was at fault, and 255 if every seat was late.
    event AppFinished(uint64 indexed id, Outcome outcome, uint8 seat, uint256 pot, uint256 rake, string reason);
    /// @notice Bit n of `seats` is set if seat n won. It follows `AppFinished` where neither that nor `Paid` says who did,
    /// as at a hold'em table with no stake.
    event WinnersNamed(uint64 indexed id, uint8 seats);

    // ---- Playing

    /// @notice Opens a game and, unless it is hosted, takes seat 0.
    function openApp(Terms calldata terms) external payable returns (uint64 id);

    /// @notice ZooBC's short form of `openApp`: the chain's clock, 24 keep-alives, and `splitOnExit`.
    /// @param opponent The only account that may join a game of two seats; empty for anyone. In Mines, the house.
    /// @param params In hold'em, the dealer's account, or empty for a table with no dealer.
    function createApp(uint8 game, uint8 seats, uint256 stake, bytes calldata opponent, bytes calldata params)
        external
        payable
        returns (uint64 id);

    /// @notice `createApp`, with a clock and a number of keep-alives.
    /// @param clock Blocks allowed for a move, from 10 up; 0 for the chain's own.
    /// @param keepAlives How many each seat may send; 255 for 24, or as many as fit.
    function createAppWithClock(
        uint8 game,
        uint8 seats,
        uint256 stake,
        bytes calldata opponent,
        bytes calldata params,
        uint32 clock,
        uint8 keepAlives
    ) external payable returns (uint64 id);

    /// @notice A short form of `openApp`: a hosted game with `splitOnExit`, and one seat for each invited account,
    /// taken in order of joining.
    function hostApp(
        uint8 game,
        uint256 stake,
        bytes[] calldata invited,
        bytes calldata params,
        uint32 clock,
        uint8 keepAlives
    ) external returns (uint64 id);

    /// @notice Pays the stake and takes the next seat. The last seat starts the game.
    function joinApp(uint64 id) external payable;

    /// @notice `joinApp`, for a game with an invite key.
    /// @param signature The key's signature over the invitation text, which names the network, the app and the joiner.
    function joinAppWithKey(uint64 id, bytes calldata signature) external payable;

    /// @notice Leaves an open game with the stake.
    function leaveApp(uint64 id) external;

    /// @notice Closes an open game whose `startBy` has passed, and gives back every stake and any bond. Anyone may call it.
    function closeApp(uint64 id) external;

    /// @notice Turns down an open game that keeps a seat for the acting account. It closes, and every stake and any bond
    /// go back. A hosted game cannot be declined, since its host may judge by who comes.
    function declineApp(uint64 id) external;

    /// @notice Plays a move. An empty one is a keep-alive, which adds a clock's worth of blocks to the deadline.
    function appMove(uint64 id, bytes calldata move) external;

    /// @notice `appMove`, valid only while the app is at `ply`, so that a delayed move cannot land in another position.
    function appMoveAt(uint64 id, uint32 ply, bytes calldata move) external;

    /// @notice Gives up an active game. The other seats play on, and the last one left wins. With `splitOnExit` they
    /// share the pot at once, less the rake.
    function resignApp(uint64 id) external;

    /// @notice `resignApp`, valid only while the app is at `ply`.
    function resignAppAt(uint64 id, uint32 ply) external;

    /// @notice Once the deadline has passed, does to whoever is on the clock what `resignApp` would.
    function claimAppTimeout(uint64 id) external;

    /// @notice Offers a draw. Once every seat still in the game has, each stake goes back. In a board or dice game the
    /// stakes of seats that have resigned or were late are shared among the others.
    function offerDraw(uint64 id) external;

    /// @notice `offerDraw`, valid only while the app is at `ply`, so that a delayed offer cannot give up a better position.
    function offerDrawAt(uint64 id, uint32 ply) external;

    // ---- Channels. An entry is `left u32, length u16, move`, little-endian.

    /// @notice Plays a channel's entries from ply `from`, passing over those that the chain has. Only a seat may call it.
    /// If they show that the other seat signed one move and put another on the chain, that seat loses at once.
    /// With no entries, it starts the chain's clock against a seat that has not made its first move there.
    /// @param signatures By seat, that of its last move among the entries, or empty if it has none.
    function settleApp(uint64 id, uint32 from, bytes calldata entries, bytes[] calldata signatures) external;

    /// @notice Pays a channel at once, by a result that the other seat has signed after `ply` moves with this `hash`.
    /// @param seat Who won, resigned or was late; 255 in a draw.
    /// @param ending The game's own number for a win or a draw; 255 for an agreed draw; otherwise 0.
    /// @param entries The last moves, from the chain's ply or earlier. None if `isPrivate`.
    function closeApp(
        uint64 id,
        uint32 ply,
        bytes32 hash,
        Outcome outcome,
        uint8 seat,
        uint8 ending,
        bool isPrivate,
        bytes calldata entries,
        bytes calldata signature
    ) external;

    /// @notice What the chain has of an app's channel: its stage (0 quiet, 1 posted, 2 left, 3 over or none), the ply that
    /// both seats have vouched for, the ply and hash of its signed moves, and whether an ending is held.
    function channelOf(uint64 id)
        external
        view
        returns (uint8 stage, uint32 agreed, uint32 tip, bytes32 hash, bool held);

    // ---- Mines houses. Any account can be one. It answers with `appMove`, and claims with `claimAppTimeout`.

    /// @notice Moves money from the acting account's balance to its bankroll.
    function fundBankroll(uint256 amount) external payable;

    /// @notice Moves money that no round has reserved from the acting account's bankroll to its balance.
    function withdrawBankroll(uint256 amount) external;

    /// @notice Offers one round for each of 1 to 64 commitments, on terms that cannot change. A house can have 256
    /// unused at a time.
    /// @param commitments Each the SHA3-256 of a fresh 32-byte seed written as 64 lower-case hex characters.
    /// @param maxMultiplier The most that a round pays, in hundredths of its stake; from 104 up.
    /// @param clock Blocks allowed to either side for a move, from 10 up; 0 for the chain's own.
    function publishCommitments(
        bytes32[] calldata commitments,
        uint256 minStake,
        uint256 maxStake,
        uint32 maxMultiplier,
        uint32 clock
    ) external;

    /// @notice Takes back 1 to 64 commitments for good, passing over any that are already used or withdrawn.
    function withdrawCommitments(bytes32[] calldata commitments) external;

    // ---- Hold'em dealers. Any account can be one. It deals with `appMove`, and claims with `claimAppTimeout`.

    /// @notice Says which tables the acting account would deal, so that players can find it. It binds nobody.
    /// @param minClock The fewest blocks a move that it takes, from 10 up; 0 withdraws the offer.
    function offerToDeal(uint256 minStake, uint256 maxStake, uint32 minClock) external;

    /// @notice `offerToDeal`, for tables whose `feeTo` is the dealer and whose `feeBps` is at least `minFeeBps`.
    function offerToDealForFee(uint256 minStake, uint256 maxStake, uint32 minClock, uint16 minFeeBps) external;

    /// @notice Locks a bond of stake * seats * (seats - 1) at an open table that names the acting account as its dealer.
    /// `leaveApp` takes it back until the game starts; after that, `resignApp` pays every live seat the whole pot.
    function acceptTable(uint64 id) external payable;

    // ---- Games written in Solidity

    /// @notice Lets `openApp` play a contract that implements `IRules`, as game 128, and pins its code's hash for good.
    /// Anyone may call it, and calling it again does nothing. Code that could change or vanish is refused.
    function registerGame(address rules) external;

    /// @notice What was registered of a game. `name` is its author's text, which anyone can copy.
    function getRules(address rules)
        external
        view
        returns (bytes32 codeHash, string memory name, uint8 minSeats, uint8 maxSeats, bool dice, uint32 gasLimit);

    // ---- Links

    /// @notice Makes the caller act for a ZBC account, in place of any link that it had.
    /// @param scope 1 may move, keep alive, offer a draw and claim a timeout; 2 may do all that the account can.
    /// @param expires The last valid block; 0 for never.
    /// @param signature The account's signature over the link text. A self account has none: see `grantLink`.
    function link(bytes calldata account, uint8 scope, uint64 expires, bytes calldata signature) external;

    /// @notice Ends a link, and any unused grant of one. The caller is `linked` itself, or acts with full scope for
    /// its account.
    function unlink(address linked) external;

    /// @notice Makes the caller act with full scope for its self account, in place of any link that it had. It works
    /// at any time, so the account's money and seats are never out of the caller's reach.
    function linkSelf() external;

    /// @notice Lets a session key play for the caller's self account. `grantee` takes it up with
    /// `link(account, 1, expires, "")`, and `unlink(grantee)` revokes it, before that or after.
    /// @param expires The link's last valid block; 0 for never.
    function grantLink(address grantee, uint64 expires) external;

    /// @notice An address's self account: a ZBC account whose bytes are no point on the curve, so that it has no key.
    /// It can be paid and invited before the address calls `linkSelf`.
    function selfAccount(address owner) external view returns (bytes memory account);

    // ---- Draws for contracts

    /// @notice Asks for a random value, which is ready two blocks later. Fix all that depends on it before you ask.
    function requestDraw() external returns (uint64 id);

    /// @notice A draw's value, which is zero until it is ready and then never changes: the SHA3-256 of "parlor-draw",
    /// the seed of the second block after the request, and `id` as 8 little-endian bytes.
    function drawOf(uint64 id) external view returns (bool ready, bytes32 value);

    /// @notice The block whose seed a draw takes.
    function seedBlockOf(uint64 drawId) external view returns (uint64);

    // ---- Money

    /// @notice Credits the coins sent to `account`, or to the acting account if that is empty.
    function deposit(bytes calldata account) external payable;

    /// @notice Sends coins from the acting account's balance. If the link or that balance does not allow it, but the
    /// caller's own type 4 balance covers the amount, they come from there.
    function withdraw(address to, uint256 amount) external;

    /// @notice Sends the caller's whole type 4 balance and, with a live link of full scope, that account's too.
    function withdrawAll(address to) external returns (uint256 amount);

    /// @notice Moves money from the acting account's balance to another.
    function transfer(bytes calldata to, uint256 amount) external;

    /// @notice Gives money from the acting account's balance to the app pool, for good.
    function fundPool(uint256 amount) external payable;

    // ---- Tokens. They come and go by `IVault`. Amounts are in the token's own decimals.

    /// @notice Moves tokens from the acting account's balance to another.
    function transferToken(address token, bytes calldata to, uint256 amount) external;

    /// @notice Gives tokens from the acting account's balance to that token's app pool, for good.
    function fundTokenPool(address token, uint256 amount) external;

    /// @notice Lets anyone send `amount` from the acting account's balance to `to`, once, by `IVault.withdrawFor`. This
    /// is how a ZBC key withdraws, since a native transaction never runs a token's code. A linked address can only
    /// take an approval back.
    /// @param amount It replaces any that was approved for `to` before; 0 takes that back.
    function approveWithdrawal(address token, address to, uint256 amount) external;

    /// @notice The account's ledger balance of a token.
    function tokenBalanceOf(address token, bytes calldata account) external view returns (uint256);

    /// @notice What `IVault.withdrawFor` would send.
    function approvedWithdrawal(address token, bytes calldata account, address to) external view returns (uint256);

    /// @notice A token's standing; all zeros if it has never been deposited.
    /// @return number What a native CreateApp calls it.
    /// @return decimals What it gave at its first deposit.
    /// @return held All that the ledger owes of it.
    /// @return pool Its app pool.
    /// @return reserved The part of that set aside for bets.
    function getToken(address token)
        external
        view
        returns (uint64 number, uint8 decimals, uint256 held, uint256 pool, uint256 reserved);

    /// @notice The token with this number, or zero. Numbers count from 1.
    function tokenAt(uint64 number) external view returns (address token);

    /// @notice For the vault alone: the ledger's side of `IVault.deposit`.
    function creditToken(
        address token,
        address caller,
        uint256 amount,
        bytes calldata account,
        uint8 decimals,
        bytes32 symbol
    ) external;

    /// @notice For the vault alone: the ledger's side of `IVault.withdraw`.
    function debitToken(address token, address caller, address to, uint256 amount) external;

    /// @notice For the vault alone: the ledger's side of `IVault.withdrawFor`.
    function debitApproved(address token, bytes calldata account, address to) external returns (uint256 amount);

    // ---- Block production. Anyone may call these.

    /// @notice Carries native transactions, and credits their fees to the caller's type 4 account. Each is applied,
    /// becomes a no-op, or is skipped without trace; none can revert the batch.
    function relay(bytes[] calldata transactions) external;

    /// @notice Settles up to 128 of the draws that are due. Every block starts with as many calls as that takes.
    function resolve() external;

    // ---- Views

    /// @notice The account that `caller` acts as. An address with no link has full scope over its type 4 account.
    /// Reverts if the link has expired.
    function accountOf(address caller) external view returns (bytes memory account, uint8 scope);

    /// @notice An address's link, expired or not. `account` is empty if it has none.
    function linkOf(address linked) external view returns (bytes memory account, uint8 scope, uint64 expires);

    /// @notice The nonce that the account's next link must be signed with.
    function linkNonce(bytes calldata account) external view returns (uint64);

    /// @notice The account's ledger balance.
    function balanceOf(bytes calldata account) external view returns (uint256);

    /// @notice What the app pool holds, `poolReserved` included.
    function appPool() external view returns (uint256);

    /// @notice The part of the app pool that is set aside for bets not yet drawn.
    function poolReserved() external view returns (uint256);

    /// @notice The ID that native transactions and links are signed for.
    function networkId() external view returns (bytes32);

    /// @notice The chain's own clock, in blocks.
    function moveBlocks() external view returns (uint32);

    /// @notice The ID of the newest app. IDs count from 1.
    function appCount() external view returns (uint64);

    /// @notice How many items are waiting for `resolve` in this block.
    function due() external view returns (uint64);

    /// @notice An app as it stands.
    function getApp(uint64 id) external view returns (App memory app);

    /// @notice The terms that an app was opened with, defaults filled in. `params` are not stored, so they are empty
    /// here and in `AppCreated` alone. `splitOnExit` is false with two seats, where it makes no difference.
    function termsOfApp(uint64 id) external view returns (Terms memory terms);

    /// @notice How an app ended, or `Outcome.None` if it has not.
    /// @return status `Status.None` if there is no such app.
    /// @return outcome How it ended.
    /// @return winners The accounts that won or shared the pot, whatever its size; empty in a draw.
    function resultOf(uint64 id) external view returns (Status status, Outcome outcome, bytes[] memory winners);

    /// @notice The moves open to the seat on the clock, in ascending order; empty if none is, or they are secret.
    function legalMoves(uint64 id) external view returns (bytes[] memory moves);

    /// @notice An account's standing as a Mines house.
    /// @return bankroll What it has that no round has reserved.
    /// @return reserved The pots of its open rounds.
    /// @return unused How many commitments it has on offer.
    /// @return openRounds How many rounds are under way.
    /// @return rounds How many have ended.
    /// @return faults How many of those it lost by lying or running out of time.
    function getHouse(bytes calldata house)
        external
        view
        returns (uint256 bankroll, uint256 reserved, uint32 unused, uint32 openRounds, uint32 rounds, uint32 faults);

    /// @notice Up to `most` of a house's unused commitments, in no set order.
    function commitmentsOf(bytes calldata house, uint32 most) external view returns (bytes32[] memory commitments);

    /// @notice Where a commitment stands, and its terms.
    function termsOf(bytes calldata house, bytes32 commitment)
        external
        view
        returns (CommitmentStatus status, uint256 minStake, uint256 maxStake, uint32 maxMultiplier, uint32 clock);

    /// @notice The nonce of the account's next round of Mines.
    function minesNonce(bytes calldata account) external view returns (uint64);

    /// @notice A round of Mines as it stands.
    function getMinesRound(uint64 id) external view returns (MinesRound memory round);

    /// @notice An account's standing as a hold'em dealer.
    /// @return bonded The bonds that it has locked in ZBC.
    /// @return openTables How many tables those are for.
    /// @return tables How many games it has dealt to their end.
    /// @return hands How many hands those had.
    /// @return faults How many of those games cost it its bond.
    function getDealer(bytes calldata dealer)
        external
        view
        returns (uint256 bonded, uint32 openTables, uint32 tables, uint32 hands, uint32 faults);

    /// @notice A hold'em table as it stands.
    /// @return dealer The account that its creator named; empty if it has no dealer, and then `accepted` is false.
    /// @return accepted Whether the dealer has locked its bond.
    /// @return awaiting Bit n is set while seat n is on the clock, and bit 6 for the dealer.
    /// @return hand The number of the present hand, from 1.
    /// @return chips What each seat had at the start of that hand; 0 if it is out.
    function getTable(uint64 id)
        external
        view
        returns (bytes memory dealer, bool accepted, uint8 awaiting, uint32 hand, uint32[] memory chips);

    /// @notice Checks a round of Mines from this chain or elsewhere. It reads no storage.
    /// @param mines How many; may be 0 if there are positions.
    /// @param positions The mines' tiles in any order, a byte each; empty to leave them unchecked.
    /// @param commitment Zero to leave it unchecked.
    function verifyMines(
        string calldata serverSeed,
        string calldata clientSeed,
        uint64 nonce,
        uint8 mines,
        bytes calldata positions,
        bytes32 commitment
    ) external view returns (MinesProof memory proof);

    // ---- The card shuffle. These views read no storage. Every hash is keccak256, and places count from 1.

    /// @notice How the seeds of a hand reorder its deck.
    /// @param seeds The dealer's, then those of 1 to 52 players in seat order.
    /// @param cards The size of the deck, from 1 to 52.
    /// @return aggregate The hash of the seeds.
    /// @return order A byte for each card from the top of the final deck: its place in the initial deck.
    function shuffleOrder(ShuffleScheme scheme, bytes32[] calldata seeds, uint8 cards)
        external
        view
        returns (bytes32 aggregate, bytes memory order);

    /// @notice Reads one opening.
    /// @param opening 35 bytes: a salt of 32, a zero, a rank of "23456789TJQKA" and a suit of "shdc".
    /// @return hash What stands for the card in a deck.
    /// @return card Its rank and suit, as in "Ah"; empty if the opening holds no card.
    function openCard(bytes calldata opening) external view returns (bytes32 hash, string memory card);

    /// @notice Checks a whole hand. It needs at least one of `aggregate`, `finalDeck` and `openings`.
    /// @param initialDeck 52 hashes, or 36 under CoinPoker's scheme.
    /// @param commitments The hash of each seed. Under CoinPoker's scheme, empty to leave them unchecked.
    /// @param seeds The dealer's, then those of 1 to 52 players, whom `failure` calls seat 0, seat 1 and so on.
    /// @param aggregate Zero to leave it unchecked.
    /// @param finalDeck From the top; it may stop short, or be empty.
    /// @param openings 36 bytes for each card shown: its place in the final deck, then its opening.
    function verifyShuffle(
        ShuffleScheme scheme,
        bytes32[] calldata initialDeck,
        bytes32[] calldata commitments,
        bytes32[] calldata seeds,
        bytes32 aggregate,
        bytes32[] calldata finalDeck,
        bytes calldata openings
    ) external view returns (ShuffleProof memory proof);
}
