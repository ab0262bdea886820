// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Accounts} from "../src/Accounts.sol";
import {APPS, IApps} from "../src/IApps.sol";
import {Moves} from "../src/Moves.sol";
import {PARLOR_CHEATS} from "../src/testing/ParlorCheats.sol";
import {ParlorTest} from "../src/testing/ParlorTest.sol";

interface Vm {
    function assertEq(address got, address want) external pure;
    function assertEq(bytes calldata got, bytes calldata want) external pure;
    function assertEq(uint256 got, uint256 want) external pure;
    function assertTrue(bool condition) external pure;
    function deal(address account, uint256 balance) external;
    function expectEmit(address emitter) external;
    function expectRevert(bytes calldata data) external;
    function expectRevert(bytes4 selector) external;
    function expectPartialRevert(bytes4 selector) external;
    function getBlockNumber() external view returns (uint256);
    function prank(address sender) external;
    function revertToState(uint256 id) external returns (bool);
    function snapshotState() external returns (uint256);
}

/// @dev It has no way to receive coins.
contract Refuser {}

/// @dev Withdraws again while it is being paid.
contract Reenterer {
    bool public paidTwice;

    receive() external payable {
        (bool paid,) = msg.sender.call(abi.encodeWithSignature("withdraw(address)", address(this)));
        if (paid) paidTwice = true;
    }
}

abstract contract Base is ParlorTest {
    Vm internal constant vm = Vm(address(PARLOR_CHEATS));
    uint32 internal constant CLOCK = 20;

    function join(uint64 app, Player memory player) internal {
        vm.prank(player.addr);
        APPS.joinApp(app);
    }

    function seat(uint64 app, Player memory one, Player memory other) internal {
        join(app, one);
        join(app, other);
    }

    function resign(uint64 app, Player memory player) internal {
        vm.prank(player.addr);
        APPS.resignApp(app);
    }

    function beat(uint64 app, Player memory winner, Player memory loser) internal {
        seat(app, loser, winner);
        resign(app, loser);
    }

    function agreeDraw(uint64 app, Player memory one, Player memory other) internal {
        seat(app, one, other);
        advanceBlocks(2);
        vm.prank(one.addr);
        APPS.offerDraw(app);
        vm.prank(other.addr);
        APPS.offerDraw(app);
    }

    /// @dev Of two players, the one who was drawn to move first, and then the other.
    function inOrder(uint64 app, Player memory one, Player memory other)
        internal
        view
        returns (Player memory, Player memory)
    {
        IApps.App memory game = APPS.getApp(app);
        return Accounts.equals(game.seats[game.first], one.account) ? (one, other) : (other, one);
    }

    function winTictactoe(uint64 app, Player memory first, Player memory second) internal {
        uint8[5] memory cells = [0, 3, 1, 4, 2];
        for (uint32 ply; ply < cells.length; ply++) {
            vm.prank(ply % 2 == 0 ? first.addr : second.addr);
            APPS.appMoveAt(app, ply, Moves.place(cells[ply]));
        }
    }

    function advanceTo(uint256 number) internal {
        advanceBlocks(number - vm.getBlockNumber());
    }
}
