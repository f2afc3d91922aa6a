#include <array>

#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {

std::span<const CueEntry> small_words() {
  static constexpr auto table = std::to_array<CueEntry>({
      {Cue::to, "to, into, in to, onto, on to, toward, towards, unto, ->, >, tae"},
      {Cue::on, "on, upon, against, vs, v, versus, targeting, aimed at"},
      {Cue::in, "in, at, @, inside, within, outside, off"},
      {Cue::from, "from, form, out of, off of"},
      {Cue::with,
       "with, with a force/strength/total of, w, using, taking, including, together/along with, wi"},
      {Cue::of, "of"},
      {Cue::sake, "for, on behalf of, costing"},
      {Cue::by, "by, via, by way of, through, thru"},
      {Cue::under, "under, under the/ command of, led/commanded by"},
      {Cue::leaving,
       "leave/leaves/leaving, left, with/ all/everything but/except, drops/dropping off, garrisoning"},
      {Cue::behind,
       "behind, in/as a/the/its/ garrison, to garrison/guard, as a/ guard/rearguard, at home, in reserve, on "
       "garrison duty, garrisoned, a garrison"},
      {Cue::the, "the, that, this, those, these, whole, entire"},
      {Cue::my, "my/our own/"},
      {Cue::a, "a, an, a single"},
      {Cue::a | Cue::more, "another, a further/second"},
      {Cue::we,
       "i, we, i'll, we'll, i'm, we're, i am, we are, i've, we've, i'd, we'd, im, ive, ill, let 's, lets, "
       "let us"},
      {Cue::us, "me, us, ourselves"},
      {Cue::it, "it, its, itself, it'll, that/the last bit/part/order/line/sentence/thing"},
      {Cue::it | Cue::he,
       "they, them, he, him, their, his, she, her, he'll, they'll, they're, they've, he'd, em, theirs, you, "
       "your, you'll, you're"},
      {Cue::there, "there, thither, here, that 's/is where, thats where"},
      {Cue::anyone, "anyone, anybody, someone, somebody, any faction/rival/enemy/player, an enemy, anything"},
      {Cue::enemy, "enemy, hostile, opposing, opponent, foe"},
      {Cue::possessive, "'s"},
      {Cue::all, "all of/, every, both of/, everyone, everybody, everything, the lot, the whole lot/thing"},
      {Cue::others, "other, others, remaining, else, rest, rest of, remainder"},
      {Cue::except, "except for/, apart from, other than, bar"},
      {Cue::each, "each of/, apiece"},
      {Cue::more,
       "more, extra, additional, further, also, too, as well, on top of/, in addition, additionally, "
       "addition"},
      {Cue::big,
       "big, biggest, bigger, main, large, largest, larger, strongest, stronger, great, grand, mighty, "
       "principal"},
      {Cue::small,
       "small, smallest, smaller, little, weakest, weaker, weak, tiny, wee, titchy, littlest, puny, "
       "depleted, lil, feeblest, most feeble, baby"},
      {Cue::times, "x"},
      {Cue::numbered, "#, nr, number, num"},
      {Cue::be,
       "is, are, be, being, been, am, has, have, looks, seems, sounds, feels, costs, isn't, isnt, aren't, "
       "wasn't, was, were, has/have/'s got, thats, theres, touches, borders, means"},
      {Cue::modal,
       "will, shall, must, should, can, ought to, gonna, is/are/am/'s going to, going to, "
       "needs/need/has/have to, try/tries/attempt/attempts/trying/attempting to, continue/continues to, "
       "begin/begins/start/starts to, begin, begins, is/are/am to, get/gets to, decided to, do, does, would "
       "do/be better/best/well to/off, had best, is/are "
       "ordered/instructed/bidden/commanded/directed/free/cleared/needed/wanted/required/requested to, "
       "is/are going to have to, would be grand/great/lovely/nice/good, is/are "
       "ordered/commanded/sent/directed, is/are being sent, is/are heading/headed off, to be, shd, wud"},
      {Cue::wish,
       "want, wants, need, needs, wish, wishes, like, fancy, prefer, desire, tell, instruct, direct, decree, "
       "decrees, command, commands, ordain, request, require, choose, elect, opt, time to/for, what i/we "
       "want/need is, what i'd/we'd like is, put me down for/as, go with, how about"},
      {Cue::please, "please, pls, plz, plse, kindly, thanks, thank you/u, ta, cheers, thx"},
      {Cue::vague,
       "half, at least/most, some, a few, several, one of the/my, most of, part of, roughly, or so, as "
       "many/much, in support, somewhere, a bit, a little, about"},
      {Cue::goal | Cue::to, "up to, down to, up to a strength/total of"},
      {Cue::goal,
       "max out, max, to a total of, to full strength, to the max/maximum/limit/brim, full strength, to make "
       "it/, making, total"},
      {Cue::lasting,
       "until/till/til it has fallen, until/till/til it/they/he "
       "falls/fall/submits/submit/yields/yield/gives/surrenders/surrender/starves/breaks, until/till/til "
       "done/taken/conquered/finished, until/till/til it 's/is done/mine/ours/taken/conquered/finished, "
       "until/till/til its done/mine/ours/taken, until/till/til the job is/'s done, until/till/til further "
       "notice, until/till/til i say/ otherwise/stop, every/each turn/season, always, for/ as long as it "
       "takes, however long it takes, from now on, standing order/orders, permanently, until/till/til "
       "it/he/they gets/get there/in/through, until/till/til it succeeds/works/arrives, to the bitter end"},
      {Cue::likewise,
       "do/does the same, likewise, ditto, so/as does/do/will, same for, same goes for, the same, same, "
       "follow/follows suit, and so/as does/do/will"},
      {Cue::repeat,
       "the/ same orders/ as last turn/time/season/year/month, the/ same orders/ as before, same orders/ "
       "again, as last turn/time/season, repeat, repeats, repeat my/ last/previous/ orders, repeat last "
       "turn/season 's/ orders/, what it/he/they/i did last turn/time/season"},
      {Cue::nothing,
       "no/nil orders/order/moves/actions/builds/purchases, nothing, nothing to do/order, i/we pass, "
       "have/has no orders, build/buy/order nothing"},
      {Cue::finished,
       "no other/more/further orders, nothing else/more/further, no card/cards/discards, play no card/cards, "
       "no other/further changes, unchanged, that 's all/it, that is all/it, thats it/all, pay "
       "all/full/the/my/our/ upkeep/maintenance, save/bank/keep the rest/remainder/change, i think "
       "thats/that's/that all/it/everything/everyone, i think that 's/is all/it/everything/everyone, that "
       "'s/is everything/everyone, thats everything/everyone, that 's/is the/my/your lot, all else stands, "
       "the/ rest as sent/before/ordered/is, the/ rest/remainder/others unchanged/stands/stand, "
       "stays/stay/remains/remain/is the same, stays/stay/remains/remain unchanged, "
       "stays/stay/remains/remain as ordered/before/sent"},
      {Cue::joint, "and, &, +, plus, while, whilst, as well as, meanwhile, n"},
      {Cue::joint | Cue::then,
       "then, and then, after that, and after that, thence, followed by, and from there, and on to"},
      {Cue::contrast,
       "but, so, and so, therefore, thus, hence, however, anyway, whereas, which/that is why, that 's why, "
       "because of that/this, for that/this reason, so then, accordingly, that 's/is exactly/precisely why"},
      {Cue::otherwise, "otherwise, if not, or else, failing that"},
      {Cue::comma, "|"},
      {Cue::colon, ":, ="},
      {Cue::dash, "-"},
      {Cue::open, "(, ["},
      {Cue::close, "), ]"},
      {Cue::stop, "., !, ;, full stop, new line/paragraph"},
      {Cue::question, "?"},
      {Cue::tag,
       "ok, okay, alright, all right, right, yes, yeah, eh, would/will/could/can you, is that "
       "ok/okay/alright/allowed/legal, isn't it"},
      {Cue::greeting,
       "hi, hello, hey, dear, hiya, greetings, ave, salve, hail, good/ morning/afternoon/evening, regards, "
       "best/kind/warm regards/wishes, all the best, many thanks, yours, sincerely, vale, bye, good luck, "
       "see you, talk soon, until next time/week/turn, sent from my, take care, go on, go on then, hold on, "
       "come on"},
      {Cue::change,
       "actually, excuse me, sorry, oops, whoops, oh dear, correction, on second thought/thoughts, second "
       "thoughts, on reflection, after all, change of plan/plans/heart/mind, changed my mind, thought again, "
       "rather, better, my mistake/bad/error, typo, hmm, hmmm, argh, mistake, error, wrong, too "
       "expensive/much/dear/many/risky, hang on/about, hold on, wait a minute/moment/sec, amendment, "
       "revised, revision, update, edit, thinking about it, come to think of it, pardon, apologies, silly "
       "me, d'oh, doh, damn, drat, blast, reconsidered, slept on it, finally, only, miscounted, misread, "
       "daft, stupid, rev, yet stay, wait a minute, sry, soz, muddled, mixed up, change idea, changed idea, "
       "what am i saying/thinking, what am i on about, what was i thinking"},
      {Cue::retract,
       "nvm, argh/oh/ah/um/er/hmm/omg no, nay, nope, nah, no wait, wait no, but wait/stay, actually no, no "
       "actually, no no, not really, just/only kidding/joking, jk, kidding, never mind, keep/save that one, "
       "no it doesn't/won't, on second thoughts no"},
      {Cue::instead, "instead, in its/their place, in lieu"},
      {Cue::instead_of, "instead of, rather than, in place of, in lieu of, as opposed to"},
      {Cue::afresh,
       "start/starting again/over/afresh, start/starting from scratch, clean slate/sheet, "
       "replace/replaces/replacing/supersede/supersedes/superseding all/everything/previous/earlier, "
       "replace/replaces/replacing/supersede/supersedes/superseding my/the previous/earlier/last/old, back "
       "to the drawing board, wipe the slate"},
      {Cue::filler,
       "now, right now/away, immediately, forthwith, just, simply, again, still, hereby, formally, "
       "officially, for/ this/the turn/season/year, this time/round/go, for now, for another "
       "turn/season/year, for the coming year, for the moment, for the time being, boldly, bravely, quickly, "
       "swiftly, straight, directly, back, home, over, across, up, down, out, round, along, onward, onwards, "
       "forth, forward, ahead, north, south, east, west, northward/northwards/southward/southwards, "
       "eastward/eastwards/westward/westwards, overland, by land, on foot, away, in place/position, in "
       "force, in/at full strength/force, with everything it 's/ has/got, with everything, with the lot, "
       "with all its/his/their strength/might/men/cu, of course, obviously, definitely, together, in "
       "total/all, strong, worth, secretly, in secret, hand, treasury, on my/our behalf, locally, at "
       "anchor/sea, on station, entirely, completely, altogether, leaving/leaves/with/ no garrison behind/, "
       "leaving/leaves nothing/nobody behind/, over/across/via/by/using/ the land/ bridge/strait/straits, "
       "and/to draw a/an event/ card, territory, province, region, city, town, coast, shores, neutral, "
       "friendly, locals, natives, position, positions, ground, fast, firm, tight, well, oh, ah, um, er, "
       "erm, umm, firstly, secondly, next, lastly, ps, pps, p s, p p s, btw, as for, here is/are/goes, here "
       "'s, currently, stationed, located, based, sitting, sat, new, fresh, brand new, really, very, quite, "
       "nice, good, old, turn, season, year, campaign, ever, any, own, go ahead and/, see/sees to it, "
       "ordered/instructed/commanded to, mate, lol, haha, sir, if it can, if need be, if needed/necessary, "
       "if/when attacked/intercepted/challenged/engaged/threatened/approached, any/all/ enemy/hostile "
       "fleet/fleets/ships, action, task, activity, gods, to the gods, full, sea, value, placed, presently, "
       "either way, tho, anyhow, now or never, please note, lift/lifts/lifting/raise/raises/raising the "
       "siege, well and truly"},
      {Cue::hedge,
       "threaten, threatens, threatening, watch, watches, watching, eye/eyes/eyeing, scout, scouts, feint, "
       "feints, fear, fears, wait/waits/waiting to/for/until, until, till, one minute"},
      {Cue::negation,
       "avoid, avoids, avoiding, away from, sell, destroy, demolish, tear down, cease, ceases, "
       "hold/holds/holding back from, nto, nobody, none, without, leave/leaves it/them/him alone/be, alone"},
  });
  return table;
}

}  // namespace cursus::map_campaign::reader
