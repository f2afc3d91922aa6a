#include <array>

#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {

std::span<const Entry> small_words() {
  static constexpr auto table = std::to_array<Entry>({
      {Term::preposition, role::to, "to, into, in to, onto, on to, toward, towards, ->, >"},
      {Term::preposition, role::on, "on, upon, against, vs, versus, targeting, target"},
      {Term::preposition, role::in,
       "in, at, @, inside, within, currently/now/stationed/located/placed/based in/at"},
      {Term::preposition, role::from, "from, form, out of"},
      {Term::preposition, role::with,
       "with, with a force/strength/total of, w, using, taking, including, together/along with"},
      {Term::preposition, role::of, "of"},
      {Term::preposition, role::sake, "for, on behalf of, in support/aid of, costing"},
      {Term::preposition, role::by, "by, via, by way of"},
      {Term::preposition, role::aboard,
       "aboard, on board, onboard, transported/carried/ferried/shipped by/on/aboard"},
      {Term::preposition, role::leaving,
       "leave/leaves/leaving behind/, with/ all/everything but/except, drops/dropping off"},
      {Term::preposition, role::as, "as"},
      {Term::preposition, role::under, "under, under the/ command of, led/commanded by"},

      {Term::the, "the, that, this, the whole/entire, whole, entire"},
      {Term::my, "my/our own/whole/entire/"},
      {Term::a, "a, an, another, a single"},
      {Term::we, "i, we, i'll, we'll, i'm, we're, i am, we are"},
      {Term::it, "it, they, them, he, him, its, their, his, which"},
      {Term::anyone, "anyone, anybody, someone, somebody, any faction/rival/enemy/player, an enemy"},
      {Term::enemy, "enemy, hostile, opposing, opponent"},
      {Term::possessive, "'s"},
      {Term::all, "all of/, every, both of/, each of/, everyone, everybody, everything"},
      {Term::others, "other, others, remaining, else, rest, rest of"},
      {Term::except, "except for/, but, apart from, other than, bar"},
      {Term::fresh, "gift of, new, more, extra, additional, further, fresh, brand new"},
      {Term::numbered, "#, no, nr, number, num"},
      {Term::times, "x"},
      {Term::unit_of, "unit/units of/"},
      {Term::land_of, "the/ territory/province/region/city/land/coast/shores of, neutral, friendly"},
      {Term::stays, "stay, stays, staying, remain, remains, remaining, left"},
      {Term::behind,
       "behind, in/as a/the/its/ garrison, to garrison/guard, as a/ guard/rearguard, at home, in reserve, "
       "on garrison duty, garrisoned, garrisoning"},

      {Term::also, "and, &, +, plus, then, while, whilst, as well as, but, meanwhile, and/ so"},
      {Term::comma, "|"},
      {Term::colon, ":, ="},
      {Term::dash, "-"},
      {Term::open, "(, ["},
      {Term::close, "), ]"},
      {Term::stop, "., !, ;"},
      {Term::question, "?"},

      {Term::pad,
       "please, pls, plz, kindly, now, right now/away, immediately, at once, forthwith, also, too, as well, "
       "just, simply, again, once more/again, still, instead, hereby, formally, officially, for now, for/ "
       "this/the turn/season/year, this time/round, for another turn/season/year, for the coming year, as "
       "planned/before/usual/agreed/promised/ordered/discussed, thanks, thank you, cheers, boldly, bravely, "
       "quickly, swiftly, straight, directly, back, home, over, across, up, down, out, off, onward, onwards, "
       "forward, ahead, north, south, east, west, northward/northwards/southward/southwards, "
       "eastward/eastwards/westward/westwards, overland, by land, on foot, in place/position/port, where "
       "it/he is/stands, where they are/stand, there, here, in force, in/at full strength/force, "
       "over/across/via/by/using/ the land/ bridge/strait/straits, of course, obviously, definitely, "
       "together, in total/all, strong, worth, secretly, in secret, from my/our hand/treasury, as a gift, as "
       "tribute, on my/our behalf, early, locally, at anchor, on station, at sea, for the moment, for the "
       "time being, leaving/leaves/with/ no garrison behind/, leaving/leaves nothing behind/, into one "
       "army/fleet, into a single army/fleet, entirely, completely, over/across/via/ the "
       "bosporus/bosphorus/hellespont, and/to draw a/an event/ card, to raise/increase its value, wish me "
       "luck, fingers crossed"},
      {Term::lead,
       "ok, okay, right, well, alright, so, first, firstly, secondly, next, finally, lastly, oh, yes, "
       "anyway, actually, correction, ps, pps, p s, p p s, btw, let 's, lets, let us, as for, change of "
       "plan/plans, new orders, i've/we've decided to/that, i/we have decided that, "
       "i'd/we'd like to, would like to, want/wants/wish/wishes/elect/elects/choose/chooses to, "
       "have/has decided to, on second thought/thoughts"},
      {Term::urge,
       "have, order, orders, tell, instruct, direct, want, need, i'd/we'd like, would like, let, get"},
      {Term::modal,
       "will, shall, must, should, it'll, is/are/am to, is/are/am/ going to, is/are ordered/instructed to, "
       "needs/has to, try/tries/attempt/attempts/trying/attempting to, continue/continues to, "
       "keeps/carries on, begin, begins, begin/begins/start/starts to"},
      {Term::be, "is, are, be, was, were, gets, get, being, has/have been"},
      {Term::when,
       "if, only if, but only if, in case of/, in the event of/that/, when, should, provided that/, on, "
       "upon, after"},
      {Term::if_met,
       "if/when attacked/intercepted/challenged/engaged/necessary/needed/possible, if it can, if need be, "
       "any/all/ enemy/hostile fleet/fleets/ships, any/all/the enemy/enemies"},
      {Term::otherwise, "otherwise, if not, else, or else, failing that"},
      {Term::because, "because, since, as i/we"},
      {Term::now, "this"},
  });
  return table;
}

std::span<const Entry> talk() {
  static constexpr auto table = std::to_array<Entry>({
      {Term::negation,
       "not, no, never, neither, nor, cannot, don't, dont, doesn't, doesnt, won't, wont, can't, cant, "
       "didn't, didnt, isn't, isnt, aren't, shouldn't, mustn't, wouldn't, couldn't, shan't, without, no "
       "longer, hold/holds/holding off, hold/holds/holding back from, instead of, rather than, ~, ignore, "
       "disregard, forget"},
      {Term::hedge,
       "maybe, perhaps, possibly, probably, might, may, could, would, i'd, we'd, think, thinking, thought, "
       "wonder, wondering, considering, consider, suppose, supposing, imagine, guess, hope, hoping, "
       "hopefully, whether, or, either, tempted, idea, ideas, option, options, alternatively, alternative, "
       "example, examples, e g, eg, hypothetically, hypothetical, tentative, tentatively, provisional, "
       "draft, suggest, suggests, suggested, suggestion, say, says, said, wrote, writes, told, heard, hear, "
       "rumour, rumor, expect, predict, bet, pretend, assume, assuming, wait/waits/waiting to/for/until, "
       "unsure, doubt, believe, reckon, plan b, planning, ideally, normally, usually, undecided, question, "
       "cancelled, canceled"},
      {Term::proviso,
       "unless, except if/when, only if/when, but only if/when, but not, provided that/, providing, "
       "as/so long as, on condition, depending, assuming, until, or, if possible"},
      {Term::elsewhen,
       "next/last/following/previous "
       "turn/season/year/spring/summer/fall/autumn/winter/council/time/week/month, later, eventually, soon, "
       "someday, one day, tomorrow, afterwards, after that, previously, earlier, ago, future, previous, "
       "old/last orders, orders were, long term"},
      {Term::asking, "what, why, how, who, where, can, does, did, do"},
      {Term::greeting,
       "hi, hello, hey, dear, greetings, ave, salve, hail, good/ morning/afternoon/evening, sorry, "
       "apologies, thanks, thank you, here is/are/goes/come, here 's, ok, okay"},
      {Term::farewell,
       "regards, best/kind/warm regards/wishes, best, all the best, cheers, thanks, many thanks, thank you, "
       "yours, sincerely, vale, bye, good luck, see you, later, until, until next time/week/turn, talk soon, "
       "sent from my, that 's all/it, that is all/it"},
      {Term::retraction,
       "scratch/ignore/cancel/forget/disregard/strike/belay/scrap/delete that/this/it, "
       "scratch/ignore/cancel/forget/disregard the above/last, just/only kidding/joking, never mind, "
       "no wait, wait no, actually no, not really, maybe not, or not, changed my mind"},
      {Term::heading,
       "order, orders, plan, plans, turn, moves, builds, purchases, diplomacy, subject, re, sheet"},
      {Term::dangling,
       "that, your, his, their, its, to, do, does, did, can, has, have, had, than, next, last, only, about, "
       "once"},
      {Term::continuing, "than, would, was, were, had, only, once, before, cu, turn, season, year, sea"},
  });
  return table;
}

}  // namespace cursus::map_campaign::reader
