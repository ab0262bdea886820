// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Accounts} from "../Accounts.sol";
import {APPS, IApps} from "../IApps.sol";
import {Payments} from "./Payments.sol";

/// @title A pool of bets on one hosted game of two seats
/// @notice Those who backed the winner share the pool in proportion to their bets. Every bet goes back if the game is
/// drawn, is abandoned or does not start in time, or if nobody backed its winner.
///
/// Nothing stops a player from betting on the other side and losing on purpose.
contract SideBet {
    using Accounts for bytes;

    enum Result {
        Undecided,
        Side0,
        Side1,
        Void
    }

    error NotHostedForTwo(uint64 app);
    error BettingClosed();
    error BadSide(uint8 side);
    error EmptyBet();
    error AlreadySettled();
    error Undecided();

    event BetPlaced(address indexed bettor, uint8 indexed side, uint256 amount);
    event Settled(Result result);
    event Withdrawn(address indexed bettor, address to, uint256 amount);

    uint64 public immutable app;
    /// @notice The last block in which the game may start.
    uint64 public immutable startBy;
    /// @notice How many blocks a timeout may lie unclaimed before the game counts as abandoned.
    uint32 public immutable grace;

    Result public result;
    /// @notice The bets on each side. Once there is a winner, they shrink as shares are withdrawn.
    uint256[2] public pools;
    mapping(address bettor => uint256[2]) public bets;

    constructor(uint64 app_, uint64 startBy_, uint32 grace_) {
        (app, startBy, grace) = (app_, startBy_, grace_);
        IApps.App memory game = APPS.getApp(app_);
        if (!game.hosted || game.seatCount != 2) revert NotHostedForTwo(app_);
        if (game.started != 0 || block.number > startBy_) revert BettingClosed();
    }

    /// @notice Backs the account at `getApp(app).invited[side]`, whichever seat it takes. Bets close as the game starts.
    function bet(uint8 side) external payable {
        if (side > 1) revert BadSide(side);
        if (msg.value == 0) revert EmptyBet();
        if (block.number > startBy || APPS.getApp(app).started != 0) revert BettingClosed();
        bets[msg.sender][side] += msg.value;
        pools[side] += msg.value;
        emit BetPlaced(msg.sender, side, msg.value);
    }

    /// @notice Records the result, for good. Anyone may call it.
    function settle() external {
        if (result != Result.Undecided) revert AlreadySettled();
        result = judge();
        if (result == Result.Undecided) revert Undecided();
        emit Settled(result);
    }

    /// @notice Sends the caller's winnings, or refund, to `to`.
    function withdraw(address to) external {
        if (result == Result.Undecided) revert Undecided();
        uint256[2] memory own = bets[msg.sender];
        delete bets[msg.sender];
        uint256 amount;
        if (result == Result.Void) amount = own[0] + own[1];
        else if (result == Result.Side0) amount = takeShare(0, own[0]);
        else amount = takeShare(1, own[1]);
        emit Withdrawn(msg.sender, to, amount);
        Payments.send(to, amount);
    }

    /// @dev A share is of what is left, so the last one takes whatever rounding spared.
    function takeShare(uint8 side, uint256 stake) private returns (uint256) {
        if (stake == 0) return 0;
        uint256 winnings = pools[1 - side] * stake / pools[side];
        pools[side] -= stake;
        pools[1 - side] -= winnings;
        return stake + winnings;
    }

    function judge() private view returns (Result) {
        IApps.App memory game = APPS.getApp(app);
        if (game.started == 0 || game.started > startBy) {
            return block.number > startBy ? Result.Void : Result.Undecided;
        }
        if (game.status == IApps.Status.Active) {
            bool abandoned = !game.pending && block.number > uint256(game.deadline) + grace;
            return abandoned ? Result.Void : Result.Undecided;
        }
        (,, bytes[] memory winners) = APPS.resultOf(app);
        if (winners.length == 0) return Result.Void;
        uint8 side = winners[0].equals(game.invited[0]) ? 0 : 1;
        if (pools[side] == 0) return Result.Void;
        return side == 0 ? Result.Side0 : Result.Side1;
    }
}
