// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Accounts} from "../Accounts.sol";
import {APPS, IApps} from "../IApps.sol";
import {Payments} from "./Payments.sol";

/// @title A knock-out tournament whose winner takes every entry fee
/// @notice Nobody is in charge: anyone may `start` it once it is full, and `settle` a match once that is decided.
///
/// Matches are numbered as in a heap. The final is 1, match n takes the winners of 2n and 2n + 1, and the first round
/// is size/2 to size - 1, paired in the order of `entrants`.
contract Tournament {
    using Accounts for bytes;

    struct Terms {
        uint8 game;
        bytes params;
        /// Entrants: 2, 4, 8, 16 or 32.
        uint8 size;
        uint256 fee;
        /// The last block for entering and for starting.
        uint64 startBy;
        /// Blocks that a pair has to sit down at each game.
        uint32 joinBlocks;
        /// As in `hostApp`, but keep-alives must have a limit.
        uint32 clock;
        uint8 keepAlives;
        /// How many times a drawn match is played again.
        uint8 replays;
    }

    struct Match {
        /// Its latest game; 0 if it has had none.
        uint64 app;
        /// The last block in which that game may start.
        uint64 joinBy;
        uint8 replays;
        bool decided;
        /// Zero if nobody went through.
        address winner;
    }

    error BadSize(uint8 size);
    error NoTimeToJoin();
    error UnlimitedKeepAlives();
    error TooLate(uint64 startBy);
    error AlreadyStarted();
    error WrongFee(uint256 sent, uint256 fee);
    error Full();
    error NotFull(uint256 entrants, uint8 size);
    error AlreadyEntered();
    error NotEntered();
    error NotInPlay(uint256 number);
    error Undecided(uint256 number);

    event Entered(address indexed entrant, bytes account);
    event DroppedOut(address indexed entrant);
    event Paired(uint256 indexed number, address indexed one, address indexed other, uint64 app, uint64 joinBy);
    event Decided(uint256 indexed number, address indexed winner);
    event Withdrawn(address indexed entrant, address to, uint256 amount);

    uint256 private constant FINAL = 1;

    Terms public terms;
    bool public started;
    address[] public entrants;
    /// @notice The account that plays for an entrant. Later changes of link do not alter it.
    mapping(address entrant => bytes) public accountOf;
    mapping(uint256 number => Match) public matches;
    mapping(address entrant => uint256) public owed;
    mapping(bytes32 accountId => address) private entrantOf;

    modifier beforeStart() {
        if (started) revert AlreadyStarted();
        _;
    }

    modifier inTime() {
        if (block.number > terms.startBy) revert TooLate(terms.startBy);
        _;
    }

    /// @dev The chain judges the game, params and clock at `start`. If it refuses them, entrants can still drop out.
    constructor(Terms memory chosen) {
        uint8 size = chosen.size;
        if (size < 2 || size > 32 || size & (size - 1) != 0) revert BadSize(size);
        if (chosen.startBy < block.number) revert TooLate(chosen.startBy);
        if (chosen.joinBlocks == 0) revert NoTimeToJoin();
        if (chosen.keepAlives == type(uint8).max) revert UnlimitedKeepAlives();
        terms = chosen;
    }

    /// @notice Enters the ZBC account that the caller is linked to. Any prize or refund is the caller's.
    function enter() external payable beforeStart inTime {
        if (msg.value != terms.fee) revert WrongFee(msg.value, terms.fee);
        if (entrants.length == terms.size) revert Full();
        bytes memory account = Accounts.provenBy(msg.sender);
        if (accountOf[msg.sender].length != 0 || entrantOf[account.id()] != address(0)) revert AlreadyEntered();
        entrants.push(msg.sender);
        accountOf[msg.sender] = account;
        entrantOf[account.id()] = msg.sender;
        emit Entered(msg.sender, account);
    }

    /// @notice Gives up a place, and makes its fee withdrawable. This works for as long as there has been no start.
    function dropOut() external beforeStart {
        bytes memory account = accountOf[msg.sender];
        if (account.length == 0) revert NotEntered();
        uint256 place;
        while (entrants[place] != msg.sender) place++;
        entrants[place] = entrants[entrants.length - 1];
        entrants.pop();
        delete accountOf[msg.sender];
        delete entrantOf[account.id()];
        owed[msg.sender] += terms.fee;
        emit DroppedOut(msg.sender);
    }

    /// @notice Hosts the first round.
    function start() external beforeStart inTime {
        uint8 size = terms.size;
        if (entrants.length != size) revert NotFull(entrants.length, size);
        started = true;
        for (uint256 place; place < size; place++) {
            Match storage leaf = matches[size + place];
            (leaf.decided, leaf.winner) = (true, entrants[place]);
        }
        for (uint256 number = size / 2; number < size; number++) {
            host(number);
        }
    }

    /// @notice Reads a match's game, and hosts its replay or sends its winner on.
    function settle(uint256 number) external {
        Match storage current = matches[number];
        if (current.app == 0 || current.decided) revert NotInPlay(number);
        IApps.App memory app = APPS.getApp(current.app);

        if (app.started == 0 || app.started > current.joinBy) {
            // A walkover for whoever sat down first. Starting the game late does not undo it.
            if (block.number <= current.joinBy) revert Undecided(number);
            decide(number, app.seats.length == 0 ? address(0) : entrantOf[app.seats[0].id()]);
        } else if (app.status == IApps.Status.Active) {
            // Only a seat can claim a timeout, and both may have gone, so rule as a claim would.
            if (app.pending || block.number <= app.deadline) revert Undecided(number);
            decide(number, opponentOf(app, app.turn));
        } else if (app.outcome != IApps.Outcome.Draw) {
            (,, bytes[] memory winners) = APPS.resultOf(current.app);
            decide(number, entrantOf[winners[0].id()]);
        } else if (current.replays < terms.replays) {
            current.replays++;
            host(number);
        } else {
            // The chain drew who moved first, so this is an even chance. A coin tossed here would not be: the caller
            // could wait for a block whose seed suited them.
            decide(number, opponentOf(app, app.first));
        }
    }

    /// @notice Sends all that the caller is owed to `to`.
    function withdraw(address to) external {
        uint256 amount = owed[msg.sender];
        owed[msg.sender] = 0;
        emit Withdrawn(msg.sender, to, amount);
        Payments.send(to, amount);
    }

    function host(uint256 number) private {
        (address one, address other) = (matches[2 * number].winner, matches[2 * number + 1].winner);
        bytes[] memory invited = new bytes[](2);
        (invited[0], invited[1]) = (accountOf[one], accountOf[other]);
        Match storage current = matches[number];
        current.app = APPS.hostApp(terms.game, 0, invited, terms.params, terms.clock, terms.keepAlives);
        current.joinBy = uint64(block.number) + terms.joinBlocks;
        emit Paired(number, one, other, current.app, current.joinBy);
    }

    function decide(uint256 number, address winner) private {
        (matches[number].decided, matches[number].winner) = (true, winner);
        emit Decided(number, winner);
        if (number == FINAL) return award(winner);

        Match storage rival = matches[number ^ 1];
        if (!rival.decided) return;
        if (winner == address(0)) decide(number / 2, rival.winner);
        else if (rival.winner == address(0)) decide(number / 2, winner);
        else host(number / 2);
    }

    /// @dev With no champion, every fee goes back.
    function award(address champion) private {
        for (uint256 place; place < entrants.length; place++) {
            owed[champion == address(0) ? entrants[place] : champion] += terms.fee;
        }
    }

    function opponentOf(IApps.App memory app, uint8 seat) private view returns (address) {
        return entrantOf[app.seats[1 - seat].id()];
    }
}
