#include "games/map_campaign/reader/clauses/clauses.hpp"

// A word such as "maybe" or "unless" stops the order of its own clause, and often those beside it.
namespace cursus::map_campaign::reader {
namespace {

constexpr Cues wide_doubts = Cue::hedge | Cue::later | Cue::reported | Cue::alternative;

bool is_modal_hedge(const Item& item) {
  return item.has(Cue::hedge) && spelt_as(item.word(), {"could", "would", "may", "might"});
}

/// The first item that is not "and", "but" or a bracket.
const Item& opening_of(const Clause& clause) {
  const Items items = clause.gist.items;
  const auto found = std::ranges::find_if(items.first(items.size() - 1), [](const Item& item) {
    return !item.has(Cue::joint | Cue::contrast | Cue::open | Cue::filler | Cue::change) ||
           item.has(cues::stops);
  });
  return *found;
}

/// "Maybe", "next year", "I think": it has nothing of its own to be about.
bool is_bare(const Clause& clause) {
  const Gist& gist = clause.gist;
  return gist.has(wide_doubts | Cue::negation) && !gist.is_of_the_game() && gist.unknown == 0 &&
         !(gist.has(Cue::be) && gist.has(Cue::all)) &&
         !gist.has(Cue::greeting | Cue::reason | Cue::asking | Cue::condition | Cue::please | Cue::cancel |
                   Cue::orders | Cue::finished) &&
         (!gist.has(Cue::negation) || gist.has(wide_doubts) || !gist.has(Cue::we | Cue::it | Cue::be) ||
          gist.has(Cue::with));
}

/// "Can Army-1 attack" is a question, with or without its mark.
bool is_inverted(const Clause& clause) {
  const Item& verb = opening_of(clause);
  const Item& subject = clause.gist.beside(verb, 1);
  const bool is_pronoun = subject.has(Cue::we | Cue::it | Cue::anyone | Cue::there);
  if (spelt_as(verb.word(), {"do", "have", "has"}))
    return subject.has(Cue::we | Cue::he | Cue::anyone) &&
           !spelt_as(subject.word(), {"him", "them", "his", "their"});
  return spelt_as(verb.word(), {"can", "could", "will", "would", "should", "shall", "does", "did", "is",
                                "are", "must", "isn't"}) &&
         (is_pronoun || subject.has(cues::articles) ||
          (subject.names_something() && !subject.is(Item::Kind::amount)));
}

bool opens_condition(std::span<Clause> all, std::size_t at) {
  const Clause& clause = all[at];
  const Item& opening = opening_of(clause);
  // "Should Army-1 win, it besieges"
  if (opening.word().text == "should" && is_inverted(clause))
    return clause.gist.has(Cue::victory | Cue::defeat) ||
           (clause.last().has(Cue::comma) && clause.gist.own.empty());
  return opening.has(Cue::condition);
}

/// Whether a clause after a full stop or on a new line still belongs to the sentence before.
bool is_afterthought(std::span<Clause> all, std::size_t at) {
  const Clause& clause = all[at];
  const bool is_last = at + 1 == all.size() || all[at + 1].opener >= Break::line;
  if (all[at - 1].last().has(Cue::question)) return false;
  if (opening_of(clause).has(Cue::alternative | Cue::otherwise)) return true;
  if (opens_condition(all, at))
    return is_last && !clause.last().has(Cue::question | Cue::comma | Cue::colon) &&
           !(clause.gist.has(Cue::modal) && clause.gist.items.size() > 8) &&
           (clause.gist.is_of_the_game() || clause.opener == Break::line) &&
           !clause.gist.has(Cue::greeting) &&
           (at + 1 == all.size() || clause.last().has(Cue::stop) ||
            opening_of(clause).word().text == "unless");
  return is_bare(clause) && is_last && !clause.last().has(Cue::colon) && all[at - 1].reads_as_order() &&
         (at + 1 == all.size() || clause.last().has(cues::ends));
}

void number_sentences(std::span<Clause> all) {
  for (std::size_t at = 1; at < all.size(); ++at) {
    const Clause& before = all[at - 1];
    const bool leads_in = all[at].opener == Break::line &&
                          before.sentence != (at > 1 ? all[at - 2].sentence : -1) &&
                          (is_bare(before) || opens_condition(all, at - 1));
    const bool goes_on = all[at].opener < Break::line || leads_in || is_afterthought(all, at);
    all[at].sentence = before.sentence + (goes_on ? 0 : 1);
  }
}

void find_asides(std::span<Clause> sentence) {
  int depth = 0;
  bool has_ordered = false;
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    Clause& clause = sentence[at];
    const Gist& gist = clause.gist;
    const Item& opening = opening_of(clause);
    const bool is_bracketed = depth > 0 || clause.first().has(Cue::open);
    for (const Item& item : gist.items)
      depth = std::max(0, depth + (item.has(Cue::open) ? 1 : item.has(Cue::close) ? -1 : 0));
    const bool is_own_order = clause.reads_as_order() && gist.verb != nullptr &&
                              !clause.readings.front().is_guess && (!gist.own.empty() || !gist.cards.empty());
    // "After last turn's mess", and "so Army-2 can follow".
    const bool is_excuse =
        opening.word().text == "after" && (!gist.names_something() || gist.has(Cue::past | Cue::we));
    const bool is_purpose =
        has_ordered && clause.first().has(Cue::contrast) && clause.first().word().text == "so" &&
        (gist.has(Cue::negation | Cue::later) ||
         std::ranges::any_of(gist.items, [](const Item& item) { return item.word().text == "can"; }));
    const bool runs_on = at > 0 && sentence[at - 1].is_aside && clause.opener < Break::soft &&
                         !gist.has(cues::second_thoughts) &&
                         (has_ordered ? !(is_own_order && gist.is_before_verb(*gist.items.data()) &&
                                          sentence[at - 1].gist.items.size() > 3 &&
                                          !gist.has(Cue::modal | Cue::to) && !gist.own.empty())
                                      : !is_own_order);
    clause.is_aside = opening.has(Cue::reason) || clause.opener == Break::purpose || is_excuse ||
                      is_purpose || runs_on ||
                      (is_bracketed && !is_own_order && !is_bare(clause) &&
                       !gist.has(cues::second_thoughts | Cue::condition));
    has_ordered = has_ordered || (!clause.is_aside && clause.reads_as_order());
  }
}

bool says_please(const Clause& clause) {
  return !clause.gist.has(Cue::asking) && std::ranges::any_of(clause.gist.items, [](const Item& item) {
    return spelt_as(item.word(), {"please", "pls", "plz", "kindly"});
  });
}

/// The clauses from `first` to the end of the sentence are a question.
void find_question(std::span<Clause> sentence) {
  Cues all;
  for (const Clause& clause : sentence) all |= clause.gist.cues;
  const bool has_mark = sentence.back().last().has(Cue::question);
  const auto is_request = [&](const Clause& clause) {
    const bool may_ask = spelt_as(opening_of(clause).word(), {"can", "could", "would"});
    // "Could the games be moved to Umbria?"
    const bool amends = may_ask && clause.gist.has(cues::goods) &&
                        clause.gist.has(Cue::move | Cue::correct) && clause.gist.own.empty();
    return !clause.gist.has(Cue::asking) &&
           (all.has(Cue::polite) || amends ||
            (may_ask && all.has(Cue::please | cues::second_thoughts | Cue::more | Cue::likewise)));
  };
  auto first = std::ranges::find_if(sentence, [&](const Clause& clause) {
    return !clause.is_condition && !clause.is_aside &&
           (clause.gist.has(Cue::asking) || is_inverted(clause)) && !is_request(clause);
  });
  const Gist& last = sentence.back().gist;
  const bool is_tag =
      sentence.size() > 1 && !last.is_of_the_game() &&
      (last.has(Cue::tag) ||
       (sentence.back().is_aside && sentence.back().opener >= Break::soft && !last.has(Cue::close))) &&
      last.items.size() <= 4 && !last.has(Cue::greeting);
  const auto asks_politely = [](const Clause& clause) {
    return std::ranges::any_of(clause.gist.items, [](const Item& item) {
      return item.has(Cue::polite) && !item.word().text.ends_with("like");
    });
  };
  const bool is_polite = std::ranges::any_of(sentence, asks_politely) ||
                         std::ranges::any_of(sentence, says_please) ||
                         (all.has(Cue::please) && is_inverted(sentence.front())) ||
                         (is_inverted(sentence.front()) && is_request(sentence.front()));
  if (first == sentence.end() && has_mark && !is_tag && !is_polite) first = sentence.begin();
  for (auto clause = first; clause != sentence.end(); ++clause) {
    if (clause != first && !has_mark && clause->opener >= Break::soft && !clause->first().has(Cue::joint))
      break;
    clause->stops |= Cue::asking;
  }
}

/// A condition bears on what follows it if it comes first, and otherwise on what went before.
void reach_of_condition(std::span<Clause> sentence, std::size_t at) {
  const Clause& condition = sentence[at];
  const bool has_next =
      at + 1 < sentence.size() &&
      !sentence[at + 1].first().has(Cue::joint | Cue::otherwise | Cue::contrast | Cue::reason);
  const bool has_then = at + 1 < sentence.size() && sentence[at + 1].first().has(Cue::then);
  const bool opens = at == 0 || condition.first().has(Cue::joint | Cue::contrast);
  const bool leads = (has_next || has_then || at == 0) && (opens || condition.opener >= Break::soft);
  const bool is_outcome = condition.gist.has(Cue::victory | Cue::defeat);
  for (std::size_t next = at + 1; next < sentence.size() && !sentence[next].is_condition; ++next) {
    const bool is_part =
        sentence[next].opener < Break::soft &&
        sentence[next - 1].condition == (next == at + 1 ? sentence[at].condition : &condition);
    if (sentence[next].first().has(Cue::otherwise) || sentence[next - 1].is_otherwise) {
      sentence[next].is_otherwise = true;
    } else if ((!leads && !is_part) || (sentence[next].first().has(Cue::contrast) && next > at + 1)) {
      continue;
    }
    sentence[next].condition = &condition;
  }
  if (leads && (opens || is_outcome)) return;
  for (std::size_t back = at;
       back-- > 0 && sentence[back].condition == nullptr && !sentence[back].is_condition;) {
    sentence[back].condition = &condition;
    // An outcome or a card's trigger is for one order, and a remark's condition for none.
    const Gist& gist = sentence[back].gist;
    if (is_outcome || !gist.cards.empty() || gist.has(Cue::evade) || sentence[back].is_aside ||
        (!sentence[back].reads_as_order() && gist.unknown > 0))
      break;
  }
}

/// What a clause that says nothing by itself hands on to the next, if this is one.
std::optional<Cues> carried_from_fragment(const Clause& clause, const Clause& next) {
  const Gist& gist = clause.gist;
  const Cues own = clause.stops - Cue::asking - Cue::condition;
  // "Carthage, concede the battle!"
  if (gist.factions.size() == 1 && gist.items.size() == 2 && clause.last().has(Cue::comma) &&
      next.gist.has(cues::acts))
    return Cue::reported;
  // "Maybe Army-2, it recruits"
  if (!gist.has(cues::deeds | Cue::be) && gist.unknown == 0 && !gist.own.empty() && next.gist.own.empty())
    return own;
  if (clause.is_condition && opening_of(clause).has(Cue::condition)) return own - gist.cues;
  if (!is_bare(clause)) return std::nullopt;
  // "No, ..." and "not that, ..." deny what went before.
  const bool is_reply = clause.last().has(cues::marks) && (gist.items.size() <= 2 || gist.has(Cue::the));
  return is_reply ? own - Cue::negation : own;
}

/// What a clause hands on to the next.
Cues carried(const Clause& clause, const Clause& next) {
  const Gist& gist = next.gist;
  if (next.first().has(Cue::contrast) || gist.has(Cue::instead | Cue::retract | Cue::correct) ||
      clause.is_aside)
    return {};
  if (const std::optional<Cues> cues = carried_from_fragment(clause, next)) return *cues;
  const bool leads = !gist.own.empty() && (gist.verb == nullptr ? gist.own.front()->role.empty()
                                                                : gist.is_before_verb(*gist.own.front()));
  const bool is_order = !clause.readings.empty() && !clause.gist.is_statement && !clause.gist.is_foreign;
  const Cues own = clause.stops - Cue::asking - Cue::condition;
  const Cues theirs = clause.gist.is_foreign && !leads ? Cues(Cue::reported) : Cues{};
  if (gist.has(Cue::we)) return next.opener < Break::soft ? own & Cue::reported : Cues{};
  if (next.opener < Break::soft && !(is_order && clause.reads_as_order() && leads)) return own | theirs;
  const bool is_joined = next.first().has(Cue::joint | Cue::alternative) && !leads;
  if (is_joined && (is_order || clause.gist.is_foreign || own.has(Cue::reported))) return own | theirs;
  return is_order || own.has(Cue::reported) ? own & wide_doubts : Cues{};
}

void spread_doubts(std::span<Clause> sentence) {
  for (std::size_t at = 0; at + 1 < sentence.size(); ++at)
    sentence[at + 1].stops |= carried(sentence[at], sentence[at + 1]);
  for (std::size_t at = sentence.size(); at-- > 1;) {
    const Clause& clause = sentence[at];
    const bool is_last =
        at + 1 == sentence.size() || sentence[at + 1].first().has(Cue::contrast | Cue::reason | Cue::joint);
    const bool is_choice = opening_of(clause).has(Cue::alternative);
    if (clause.is_aside || sentence[at - 1].is_aside || !(is_choice || (is_bare(clause) && is_last)))
      continue;
    for (std::size_t back = at; back-- > 0;) {
      sentence[back].stops |= clause.gist.cues & cues::stops;
      if ((is_choice && !is_bare(clause)) || sentence[back].first().has(Cue::contrast) ||
          !sentence[back].reads_as_order())
        break;
    }
  }
}

/// A doubt that opens a sentence, and "unless" or "or not" at its end, bear on all of it.
void spread_from_the_ends(std::span<Clause> sentence) {
  const Item& opening = opening_of(sentence.front());
  const Item& second =
      sentence.front().gist.beside(opening, opening.word().text == "i" || opening.has(Cue::modal) ? 1 : 0);
  Cues doubt =
      sentence.front().is_aside || sentence.front().gist.is_statement || sentence.front().is_condition
          ? Cues{}
          : second.cues & sentence.front().stops & (wide_doubts | Cue::negation);
  const Item& object = sentence.front().gist.beside(second, 1);
  const bool is_garbled =
      opening.word().text == "do" && !object.has(cues::verbs | cues::acts) && !object.is_unknown();
  if (doubt.has(Cue::negation) && !spelt_as(opening.word(), {"do", "don't", "dont", "never"})) doubt = {};
  for (Clause& clause : sentence.subspan(1)) {
    const bool has_verb = clause.gist.verb != nullptr;
    const bool is_apart = doubt.has(Cue::negation) ? has_verb && !is_garbled : clause.gist.has(Cue::we);
    if (clause.first().has(Cue::contrast) || clause.gist.has(cues::second_thoughts) || is_apart) break;
    clause.stops |= doubt;
  }
  const Item& closing = opening_of(sentence.back());
  if (sentence.size() < 2 || !spelt_as(closing.word(), {"unless", "or not", "maybe not"})) return;
  for (std::size_t back = sentence.size() - 1; back-- > 0;) {
    sentence[back].stops |= closing.has(Cue::condition) ? Cue::condition : Cue::alternative;
    if (sentence[back].first().has(Cue::contrast)) break;
  }
}

void scope_sentence(std::span<Clause> sentence) {
  find_asides(sentence);
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    Clause& clause = sentence[at];
    clause.stops = clause.gist.cues & (cues::stops - Cue::condition);
    // "If it is no bother, I should like..."
    const bool is_courtesy = opening_of(clause).word().text == "if" && !clause.gist.is_of_the_game() &&
                             !clause.gist.has(Cue::victory | Cue::defeat | Cue::he | Cue::anyone) &&
                             std::ranges::any_of(sentence, [](const Clause& other) {
                               return other.gist.has(Cue::polite | Cue::please | Cue::wish);
                             });
    clause.is_aside = clause.is_aside || is_courtesy;
    clause.is_condition = !clause.is_aside && opens_condition(sentence, at);
  }
  spread_doubts(sentence);
  spread_from_the_ends(sentence);
  find_question(sentence);
  for (std::size_t at = 0; at < sentence.size(); ++at) {
    if (sentence[at].is_condition) reach_of_condition(sentence, at);
  }
}

}  // namespace

void soften_requests(std::span<Item> paragraph) {
  const auto is_polite = [](const Item& item) {
    return item.has(Cue::polite) ||
           (item.has(Cue::please) && (item.word().text.starts_with('p') || item.word().text == "kindly")) ||
           item.has(Cue::instead | Cue::instead_of | Cue::likewise) || item.word().text == "moved";
  };
  for (auto from = paragraph.begin(); from != paragraph.end();) {
    const auto to =
        std::find_if(from + 1, paragraph.end(), [](const Item& item) { return item.has(cues::ends); });
    // Nobody asks after several orders at once but to give them.
    const auto is_verb = [](const Item& item) { return item.has(cues::verbs); };
    const auto is_force = [](const Item& item) { return item.is(Item::Kind::own); };
    if (from->word().text == "could" && std::count_if(from, to, is_verb) > 1 &&
        std::count_if(from, to, is_force) > 1 &&
        std::none_of(from, to, [](const Item& item) { return item.has(Cue::condition | Cue::alternative); }))
      from->cues = Cue::polite;
    const bool is_request = std::any_of(from, to, is_polite);
    for (; from != to; ++from) {
      // "Might the fleet sail?" asks nothing but leave.
      const bool asks_leave = from->word().text != "could" && from->word().text != "would" &&
                              to != paragraph.end() && to->has(Cue::question) &&
                              (from == paragraph.begin() || (from - 1)->has(cues::ends));
      if (is_modal_hedge(*from) && (is_request || asks_leave))
        from->cues = asks_leave ? Cue::polite : Cue::modal;
    }
  }
}

void scope_moods(std::span<Clause> paragraph) {
  number_sentences(paragraph);
  for (std::size_t from = 0, to = 1; to <= paragraph.size(); ++to) {
    if (to < paragraph.size() && paragraph[to].sentence == paragraph[from].sentence) continue;
    scope_sentence(paragraph.subspan(from, to - from));
    from = to;
  }
}

}  // namespace cursus::map_campaign::reader
