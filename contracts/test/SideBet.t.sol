// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {APPS} from "../src/IApps.sol";
import {Games} from "../src/Moves.sol";
import {Payments} from "../src/examples/Payments.sol";
import {SideBet} from "../src/examples/SideBet.sol";
import {Base, Reenterer, Refuser} from "./Base.sol";

contract SideBetTest is Base {
    uint64 private constant START_BY = 50;
    uint32 private constant GRACE = 30;
    address private constant ANN_FAN = address(0xa00001);
    address private constant BOB_FAN = address(0xb00001);

    Player private ann;
    Player private bob;
    bytes[] private invited;
    uint64 private app;
    SideBet private pool;

    function setUp() public {
        setUpParlor();
        (ann, bob) = (newPlayer(0), newPlayer(1));
        invited.push(ann.account);
        invited.push(bob.account);
        app = APPS.hostApp(Games.TICTACTOE, 0, invited, "", CLOCK, 1);
        pool = new SideBet(app, START_BY, GRACE);
        bet(ANN_FAN, 0, 1 ether);
        bet(BOB_FAN, 1, 3 ether);
    }

    function bet(address bettor, uint8 side, uint256 amount) private {
        vm.deal(bettor, amount);
        vm.prank(bettor);
        pool.bet{value: amount}(side);
    }

    function withdraw(address bettor) private returns (uint256) {
        vm.prank(bettor);
        pool.withdraw(bettor);
        return bettor.balance;
    }

    function isUndecided() private {
        vm.expectRevert(SideBet.Undecided.selector);
        pool.settle();
    }

    function refundsEverybody() private {
        pool.settle();
        vm.assertEq(withdraw(ANN_FAN), 1 ether);
        vm.assertEq(withdraw(BOB_FAN), 3 ether);
        vm.assertEq(address(pool).balance, 0);
    }

    function test_BackersOfTheWinnerTakeThePoolWhateverItsSeat() public {
        beat(app, ann, bob);
        pool.settle();
        vm.expectRevert(SideBet.AlreadySettled.selector);
        pool.settle();
        vm.expectRevert(Payments.NothingOwed.selector);
        withdraw(BOB_FAN);
        vm.assertEq(withdraw(ANN_FAN), 4 ether);
    }

    /// forge-config: default.fuzz.runs = 4
    /// forge-config: default.fuzz.seed = "0x1"
    function testFuzz_SharesAreInProportionAndLeaveNoDust(uint80 one, uint80 other) public {
        address[3] memory fans = [address(0xb00002), address(0xb00003), BOB_FAN];
        uint256[3] memory stakes = [uint256(one) + 1, uint256(other) + 1, 3 ether];
        bet(fans[0], 1, stakes[0]);
        bet(fans[1], 1, stakes[1]);
        beat(app, bob, ann);
        pool.settle();
        for (uint256 i; i < fans.length; i++) {
            uint256 exact = stakes[i] + 1 ether * stakes[i] / (stakes[0] + stakes[1] + stakes[2]);
            uint256 paid = withdraw(fans[i]);
            vm.assertTrue(paid >= exact && paid <= exact + i);
        }
        vm.assertEq(address(pool).balance, 0);
    }

    function test_BadBetsAreRefused() public {
        vm.expectPartialRevert(SideBet.BadSide.selector);
        pool.bet{value: 1}(2);
        vm.expectRevert(SideBet.EmptyBet.selector);
        pool.bet(0);
        vm.expectRevert(SideBet.Undecided.selector);
        withdraw(ANN_FAN);
        seat(app, ann, bob);
        vm.expectRevert(SideBet.BettingClosed.selector);
        pool.bet{value: 1}(0);
        vm.expectRevert(SideBet.BettingClosed.selector);
        this.deploy(app);
    }

    function test_OnlyAHostedGameOfTwoWillDo() public {
        vm.prank(ann.addr);
        uint64 other = APPS.createApp(Games.CHESS, 2, 0, "", "");
        vm.expectPartialRevert(SideBet.NotHostedForTwo.selector);
        this.deploy(other);
        invited.push(zbcAccount(2));
        other = APPS.hostApp(Games.PIG, 0, invited, "", CLOCK, 1);
        vm.expectPartialRevert(SideBet.NotHostedForTwo.selector);
        this.deploy(other);
    }

    function test_ADrawRefunds() public {
        agreeDraw(app, ann, bob);
        refundsEverybody();
    }

    function test_ANoShowRefunds() public {
        join(app, ann);
        advanceTo(START_BY);
        isUndecided();
        advanceBlocks(1);
        vm.expectRevert(SideBet.BettingClosed.selector);
        pool.bet{value: 1}(0);
        refundsEverybody();
    }

    function test_ALateGameRefunds() public {
        advanceTo(START_BY + 1);
        beat(app, ann, bob);
        refundsEverybody();
    }

    function test_AnAbandonedGameRefunds() public {
        seat(app, ann, bob);
        advanceBlocks(CLOCK + GRACE);
        isUndecided();
        advanceBlocks(1);
        refundsEverybody();
    }

    function test_AWinnerThatNobodyBackedRefunds() public {
        pool = this.deploy(app);
        bet(BOB_FAN, 1, 2 ether);
        beat(app, ann, bob);
        pool.settle();
        vm.assertEq(withdraw(BOB_FAN), 2 ether);
    }

    function test_BadRecipientsHarmNobody() public {
        (address refuser, Reenterer reenterer) = (address(new Refuser()), new Reenterer());
        bet(refuser, 0, 1 ether);
        bet(address(reenterer), 0, 1 ether);
        beat(app, ann, bob);
        pool.settle();
        vm.expectPartialRevert(Payments.RecipientRefused.selector);
        withdraw(refuser);
        vm.assertEq(withdraw(address(reenterer)), 2 ether);
        vm.assertTrue(!reenterer.paidTwice());
        vm.assertEq(withdraw(ANN_FAN), 2 ether);
        vm.prank(refuser);
        pool.withdraw(BOB_FAN);
        vm.assertEq(BOB_FAN.balance, 2 ether);
    }

    function deploy(uint64 id) external returns (SideBet) {
        return new SideBet(id, START_BY, GRACE);
    }
}
