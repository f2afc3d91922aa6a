#include "cursus/text/cues.hpp"

#include <array>

namespace cursus::text {

std::span<const MoodEntry> moods() {
  static constexpr auto table = std::to_array<MoodEntry>({
      {Mood::negation,
       "not, no, never, neither, nor, cannot, don't, dont, doesn't, doesnt, won't, wont, can't, cant, "
       "didn't, didnt, isn't, isnt, aren't, arent, shouldn't, shouldnt, mustn't, wouldn't, couldn't, shan't, "
       "needn't, haven't, hasn't, wasn't, ain't, dinna, dinnae, nae, ~, no longer, no need, no point, no "
       "way, refuse/refuses/decline/declines/fail/fails/failed to, under no circumstances, on no account"},
      {Mood::hedge,
       "maybe, perhaps, possibly, probably, might, may, could, would, think, thinking, wonder, wondering, "
       "considering, consider, suppose, supposing, imagine, hope/hoping to, whether, tempted, tempting to, "
       "idea, ideas, option, options, hypothetically, hypothetical, tentative, tentatively, provisionally, "
       "suggest, suggestion, expect, predict, pretend/pretends/pretending, assume, unsure, doubt, believe, "
       "plan b, planning, ideally, normally, usually, undecided, torn, not sure, can't/cannot/cant decide, i "
       "wish, leaning, inclined, in two minds, likely, unlikely, chance that, ready to, sleep on it, let you "
       "know, in theory, it/that would be, it'd be, half a mind, toying, pondering, mulling, dithering, "
       "debating, weighing up, plan/plans/intend/intends/intending to/on, prepare/prepares/preparing to/for, "
       "itching/longing/longs/dreams/dreaming to/of, just a thought, not/nothing decided/final, not an "
       "order, not orders, not my orders"},
      {Mood::condition,
       "if, only if/when, but only if/when, unless, except if/when, provided that/, providing, once, when, "
       "whenever, as/so long as, on condition that/, depending, depends, assuming, as soon as, in the event "
       "of/that/, in case of, only in the/ case where/that/, subject to, conditional/contingent on/upon, "
       "after"},
      {Mood::alternative, "or, either, whichever, or not, maybe not, alternatively, alternative"},
      {Mood::later,
       "next/following turn/season/year/spring/summer/fall/autumn/winter/council/time/week/month/go, later, "
       "eventually, soon, someday, some/one day, tomorrow, afterwards, future, long term, in two/three/2/3 "
       "turns/years/seasons, in a turn/year/season, the turn/year/season after, another time/day, not yet, "
       "at some point, in due course, down the line, sooner or later"},
      {Mood::past,
       "was, were, had, did, used to, yesterday, already, went, took, thought, forgot to, previously, ago, "
       "last/previous turn/season/year/spring/summer/fall/autumn/winter/council/time/week/month/campaign, "
       "last night, originally, nearly, almost, i forget, i forgot, i always forget"},
      {Mood::reported,
       "claim/claims/claimed that, claims, reckons, tell him/them/everyone, ask him/them, rumour, rumours, "
       "rumor, rumors, word is, apparently, says, said, told, tells me/us, heard, hear, my guess, i bet, "
       "press to, according to, wrote, writes, true that, for example/instance, example, e g, eg, advises, "
       "advised, suggests, suggested, thinks, wants me/us to, asked me/us, write it like, look what, spies, "
       "gossip, expects, informed, if anyone asks, boasts, boasting, brags, bragging, insists, swears"},
      {Mood::asking,
       "what, why, how, who, whose, whats, which way/one/army/card/is/of, should/shall i/we, query, "
       "question, where is/are/can/does/do, when is/are/does/do/will, remind me, tell me, let me know, "
       "explain, am i, any idea"},
      {Mood::polite,
       "could/can/would/will you/ye/u, could/can/may/might i/we please/have/get/also/just/add/change, "
       "may/might i/we, could we, can we, i/ wonder/wondered/wondering if/whether you/i/we "
       "could/might/would/can/may, i was wondering if/whether you/i/we/ could/might/would/can/, i wonder "
       "if/whether, would it be possible/ok/okay/alright to/for/if, would it be all right to/if, is it "
       "possible/ok/okay/alright to/for/if, would/is it be/ too late to/for, would/do you mind if/, be "
       "grateful/obliged/glad if you/ could/would/, appreciate it if you/ could/would/, any chance of/, "
       "might i trouble, could/can/shall we say, be so kind/good, be a dear/pal, would/i'd/we'd like, i/we "
       "would like/love/prefer, if i/you could, would be grateful/obliged, i'd/we'd be grateful/obliged/glad "
       "if/, would appreciate, do me a favour/favor, be so kind/good as to, you can please"},
      {Mood::reason,
       "because, since, as, cos, coz, cuz, cause, bc, given that/, seeing as/that/, in case, just in case, "
       "so that, so as to, in order to, before, lest, which, now that, though, although, even if/though, "
       "despite, whatever, no matter, there to, with any/ luck, hopefully, hoping, in the hope, due to, "
       "owing to, thanks to, what with, whether or not, ready for, in time for, ahead of, in "
       "preparation/readiness for, with a view to, the better to, on account of, to be safe, for fear, for "
       "the sake of, in return/exchange for, where, what a/an"},
      {Mood::courtesy,
       "why not, oh why not, if that 's/is ok/okay/alright/fine/allowed/acceptable/possible/legal, if that "
       "'s/is all right, if thats ok/okay/alright, if that isn't too much/ trouble/, if you "
       "please/would/could/can/will, if you don't/dont mind, if you wouldn't mind, if you would be so "
       "kind/good, if you'd be so kind/good, if i may/might, if possible, if poss, if it 's/is not too late, "
       "if it isn't too late, if it 's/is not too much trouble, if it 's/is no trouble, if there 's/is "
       "still/ time, if it 's/is all the same, when/if you have/get a moment/minute/chance, don't/dont ask "
       "why/, don't/dont forget to/, do not forget to/, forgot to add/say/mention/put/include/tell, "
       "nearly/almost forgot, may/might as well, no doubt, no problem/worries/rush/messing, once more/again, "
       "without delay/mercy/fail/further, had better, i'd/we'd better/best, i think i'll/we'll, i think i/we "
       "will/shall, i think i'd/we'd better/best/like, i suppose/guess i'll/we'll/i'd, as "
       "planned/before/usual/agreed/promised/ordered/discussed/ever/always/follows/arranged/requested, as "
       "per, as well as, god/gods willing, come what may, what the hell/heck, what 's/is left, after "
       "much/some/long thought/deliberation/consideration, after all that, at once, for once, told/asked to, "
       "wish me luck, fingers crossed, nothing fancy/clever, no less, if that isn't too much at once, if "
       "i'm/i am/ still/ in time, if it 's/is all the same to you, if that works/suits, if you like, if the "
       "deadline hasn't passed/gone, could do with, final answer"},
  });
  return table;
}

}  // namespace cursus::text
