#include <array>

#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {

std::span<const CueEntry> verbs() {
  static constexpr auto table = std::to_array<CueEntry>({
      {Cue::move,
       "move, march, go, head, advance, proceed, travel, cross, enter, return, relocate, redeploy, deploy, "
       "push, shift, occupy, reposition, walk, set out/off/forth, make its/their/his way, make for, step, "
       "shuffle, trundle, nip, pop, hop, hurry, hasten, trot, ride, come, slide, swing, steer, wander, "
       "toddle, repair to, journey, pass to/into/in, leave for, depart, run, rush, dash, plod, stroll, trek, "
       "tramp, amble, scoot, retire, fall/pull/drop back, withdraw to/into/upon/towards/back, pull out, "
       "remove to/unto, bring, transfer, lead, take over from, follow, set/shape a/ course, =mv, =mov, "
       "=movement, =off to, =bound for, =onward/onwards to, =destination, backfill, make a run at/for, "
       "fall/pull/drop back on/upon, stir, budge"},
      {Cue::attack,
       "attack, invade, assault, storm, strike, hit, raid, engage, charge, assail, smash, crush, sack, "
       "ravage, pillage, plunder, overrun, smite, clobber, thump, bash, whack, hammer, pounce, swoop, go on "
       "the attack/offensive, march/advance/descend/fall/move/bear on/upon/against, "
       "pile/wade/steam/tear/barge/lay into, pile/wade/steam/go in, lay waste, go for/after/at, have/take a "
       "go/crack/pop/bash/stab/swing/shot/lash/tilt/dig/punt, try its/his/their/my/our luck/hand, chance "
       "its/his/their/my/our arm, make/wage/carry the/ war, punish, chastise, get stuck in/into, lead the "
       "attack/assault/charge, launch/make/mount a/an/its/the amphibious/ attack/assault/invasion, kick "
       "down/in the door, =atk, =att, =attk, =inv, =invasion, =offensive, =onslaught, =to fire and sword, "
       "=to the sword/torch, =war on/upon, =target, =objective, drive"},
      {Cue::take,
       "take, conquer, annex, seize, capture, grab, nab, snatch, nick, pinch, liberate, retake, secure, "
       "claim, bag, take over, help itself/himself/themselves to, =conquest"},
      {Cue::sail, "sail, set/make sail, row, cruise, put to sea, weigh anchor, put out, voyage"},
      {Cue::carry,
       "transport, carry, ferry, ship, convoy, convey, deliver, sealift, land, disembark, unload, drop off, "
       "put ashore, make a/an amphibious/ landing, board, embark, load, take ship/aboard, take on board, "
       "hitch a lift/ride, =by/via sea/ship/boat, =over/across the/ sea/water, =from the sea, =ashore, "
       "=amphibiously, =amphibious, =aboard, =on board, =onboard, =a lift, "
       "=transported/carried/ferried/shipped by/on/aboard, =cargo, =crossing, =c"},
      {Cue::send,
       "send, dispatch, despatch, put, place, throw, chuck, stick, bung, sling, hurl, pack off, station, "
       "post, park, shove, plonk"},
      {Cue::siege,
       "besiege, siege, subjugate, subdue, pacify, invest, beleaguer, lay siege, starve, knock on/at the "
       "door/gate/gates, batter, grind, finish off, finish the job, finish what, mop up, wear down, "
       "blockade, encircle, surround, tame, cow, quell, squeeze, tighten the/its/his/their "
       "noose/screw/screws/grip, turn the screw/screws, keep up/ the pressure, undermine, bombard, =to heel, "
       "=subjugation, =subj, =subjug, =sub, =submission, =under the yoke, =into line, =to its/their knees, "
       "=noose, pound, persevere with the siege, =bes, =sieg, =the rams, =the ladders, =ladders, sit down "
       "before, sit down in front of, =subbing"},
      {Cue::go_on,
       "carry on, keep going/on, keep at it/them, keep it up, press on, push on, continue, persist, "
       "persevere, crack on, plug/chip/hammer/grind/peg/bash away, soldier on, plod on, stick/stay at/with "
       "it, finish, try again, resume, complete, get on with, have another go/try/crack/bash, pursue, wrap "
       "up, see it through, =cont, =another go/try/attempt, =the good work, =more of the same"},
      {Cue::hold,
       "hold, stay, remain, wait, rest, sit, stand, defend, guard, protect, halt, camp, encamp, idle, "
       "anchor, patrol, tarry, abide, bide, linger, loiter, twiddle, chill, do nothing, take no action, keep "
       "still/watch, sit this one/turn out, stand by/guard/pat, mark time, lie low, hunker down, take it "
       "easy, take a breather/rest/break, put its/their/his feet up, dig in its/their heels, make camp, drop "
       "anchor, ride/lie at anchor, hold the line/fort, stay/remain/sit put/tight, stop where, stop at home, "
       "stop in, mind the shop, cool its/their heels, catch its/their/his breath, =garrisons, =h, =as "
       "it/they is/are, =where it/he/they is/are/stand/stands, =no move/movement/change/action, =stationary, "
       "=in port"},
      {Cue::hold | Cue::passage, "pass"},
      {Cue::recruit,
       "recruit, enlist, conscript, draft, drum up, replenish, take on recruits/men/troops, enrol, sign up, "
       "levy, press gang, =rec, =recruitment, =new/more/fresh soldiers/recruits/blood, =some more men, =more "
       "troops/men/lads, =replacements"},
      {Cue::build,
       "build, buy, purchase, construct, erect, dedicate, consecrate, put/throw/knock/set/run up, acquire, "
       "equip, commission, raise, muster, add, create, train, establish, found, reinforce, top up/, "
       "increase, enlarge, expand, hire, employ, stage, host, celebrate, put on, lay on/down, sponsor, "
       "organise, organize, beef/bulk/build/fill/pad/flesh/fatten up/out/, bolster, boost, grow, swell, "
       "bump, launch, take on, rebuild, make, form, start, order a/an/up, plump for, =construction, =+, "
       "vote, =bld"},
      {Cue::build | Cue::fortify, "strengthen, improve, upgrade, shore up"},
      {Cue::fortify, "fortify, entrench, dig in, wall up, convert, sacrifice, =earthworks, =turns"},
      {Cue::merge,
       "merge, join, combine, unite, amalgamate, consolidate, fold, join/link/meet/team/hook up, join "
       "forces, rejoin, pool, fuse, attach, throw in its/his/their lot, lump, =merger, =into one "
       "army/fleet/force, =into a single army/fleet/force, =become/becomes one"},
      {Cue::absorb,
       "absorb, pick up, collect, gather up/, take in/up, incorporate, scoop/sweep/hoover up, swallow"},
      {Cue::command,
       "take/assume/keep/retain over/the/ command, take charge, =in command/charge, =commands the "
       "merged/combined/whole"},
      {Cue::split, "split off/, detach, divide, separate, hive off, peel off"},
      {Cue::evade,
       "evade, avoid/refuse/decline/shun/dodge any/all/the/a/ "
       "battle/combat/contact/action/fight/fights/trouble/engagement, dodge, run away, run for it, "
       "keep/steer/stay clear, slip away, keep/stay out of trouble/sight, keep/stay out of the/harm 's/ way, "
       "keep its/their head/heads down, make itself/themselves scarce, scarper, leg it, =evasion, =evasive, "
       "=ev"},
      {Cue::retreat, "retreat, flee"},
      {Cue::disband,
       "disband, dismiss, demobilise, demobilize, demob, pay off, scuttle, decommission, lay off/up, reduce, "
       "trim, shrink, downsize, pension off, sell off, let go, slim, mothball, send home, =-0"},
      {Cue::repick,
       "repick, =re pick/picks/select/selects, re select, consist of, comprise, reorganise, reorganize, "
       "refit, =composed of, =made up of"},
      {Cue::ally,
       "ally, align, side with, befriend, stay/remain/make friends, throw in with, shake hands, =formal/ "
       "alliance/alliances, =allies, =allied, =friendship, =friends, =pact, =treaty, =partnership, "
       "=brotherhood, =league, =entente, team, re up, =teaming, =mates, throw in my/our lot with"},
      {Cue::renew,
       "renew, maintain, sign, propose, offer, declare, extend, seek, conclude, forge, reaffirm, swear, "
       "pledge, stick/stay with, stand with"},
      {Cue::renounce,
       "renounce, end, break, break off/with, terminate, lapse, part ways/company, sever, dissolve, deny, "
       "stop/cease letting/allowing/permitting/granting, =no longer let/lets/allow/allows/permit/grant, "
       "=done/finished/through with"},
      {Cue::renounce | Cue::all,
       "=no formal/ alliance/alliances/allies, =ally/allies/allied with nobody/none/noone, "
       "=ally/allies/allied with no one"},
      {Cue::give,
       "give, lend, pay, gift, donate, hand over/, slip, wire, loan, bribe, grant, bestow, award, allocate, "
       "assign, allot, remit, sub, =tribute, =payment, =subsidy, =present, =donation"},
      {Cue::get, "get, receive, gain, obtain"},
      {Cue::spend,
       "spend, pay for, fund, splash out, invest in, treat myself/ourselves, fork/shell out, blow, splurge, "
       "=towards"},
      {Cue::play,
       "play, cast, invoke, unleash, inflict, activate, use, cash in, slap, sic, visit, spring a/the/my, "
       "call down/upon, let loose, trigger, apply, lay a/the/my"},
      {Cue::discard,
       "discard, throw/chuck/toss away/out, toss, junk, trash, =in the bin, =on the discard pile"},
      {Cue::keep,
       "keep, retain, hang/hold onto, hang/hold on to, save, keep/hold back, keep hold of, bank, sit on"},
      {Cue::let, "let, allow, permit"},
      {Cue::support, "support, assist, help, aid, =in support/aid of"},
      {Cue::shed | Cue::cancel,
       "scrap, drop, ditch, bin, remove, axe, dump, get rid of, shed, cut, do away with, =lose the, give up "
       "on, knock off"},
      {Cue::cancel,
       "cancel, scratch, annul, rescind, revoke, delete, forget about/, ignore, disregard, call off, "
       "withdraw, retract, countermand, belay, undo, abort, abandon, skip, nix, scrub, shelve, strike "
       "out/off/that/this/it, cross out/off, take back/off/out, hold off on/, kill, void, wipe, erase, stop, "
       "stand down, recall, leave out/off, omit, do/go without, tear/rip up, take no notice of, pay no "
       "attention to, desist, call/cross/take/knock that/it/them/this off/out/back, tear/rip "
       "it/that/them/all that/ up, think better of, pull the plug, =out of the attack/invasion/assault, "
       "=never mind the/about, =cancelled, =canceled, =scrapped, =cold feet, =don't/dont bother with/, =do "
       "not bother with/, =is/are off, ='s off, =on the head, =can wait, =will have to wait, =gone off, "
       "=is/are stood down, =leave it/them be, =scrubbed, blot, veto, park the/that, =withdrawn, strike all "
       "that/, pull both/that/those/them/it, =blotted, take/cross/strike/knock him/her off/out, =cxl, =canx, "
       "rub it/that/them out, rub out, strike them, take the/that/my card back, take away"},
      {Cue::correct,
       "change, switch, swap, amend, alter, redirect, divert, replace, correct, make that/it/them/this, "
       "=meant, =i mean, =should be/read/say, =should have been/said/read, =ought to be/read, =must be, "
       "=could/can/shall we say, =or rather, =or better/ still/, =let 's say, call it/that, =will do, "
       "=is/are enough/plenty, =correct is, =tell a lie, knock/bring/cut/drop/bump/put/take/round "
       "it/that/them/this down/up to, swap/switch out, =when/but i meant, =i wanted/meant to say, "
       "reduce/increase/raise/lower/cut/up/drop/trim that/it/them/this to"},
      {Cue::confirm, "confirm, ratify, =confirmed"},
      {Cue::agree,
       "accept, agree, approve, concur, =agreed, =is/looks/sounds/seems/'s correct/right/accurate/fine/good, "
       "=fair enough, =spot on"},
      {Cue::uphold, "uphold, =upheld, =result/report stands"},
      {Cue::concede, "concede defeat/, forfeit"},
      {Cue::yield, "surrender, give up, throw in the towel, pack it in"},
      {Cue::quit, "quit, resign, drop/bow out, leave the campaign/game"},
      {Cue::serve, "serve, =vassal, =vassalage, stay/play/carry on as"},
      {Cue::roll,
       "roll, autoresolve, auto resolve, dice off/out/it, =by/with/on/to the/ dice, =dice decide/decides, "
       "=dice settle/sort"},
      {Cue::put_off,
       "put off/back, postpone, delay, defer, hold over, push back, put it/that off/back, =off/back "
       "until/till/to/for next/ turn/season, =off/back until/till/for the/a/our/ next/ club night"},
      {Cue::stand_in,
       "play/take my/our side, fill in, stand in for, =stand/stands/standing in at, =stand in, =standin, "
       "=proxy, =substitute"},
      {Cue::fight, "fight"},
      {Cue::appoint,
       "appoint, nominate, designate, adjudicate, arbitrate, =deputy, =rules on, =rule on, =judges"},
  });
  return table;
}

}  // namespace cursus::map_campaign::reader
