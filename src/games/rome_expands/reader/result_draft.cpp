#include <fmt/core.h>

#include "games/rome_expands/reader/grammar.hpp"
#include "games/rome_expands/rules/rule.hpp"

namespace cursus::rome_expands {
namespace {

template <class Value>
void set_once(std::optional<Value>& field, Value value) {
  if (field && field != value) refuse(rule::battles, "The result gives two different numbers for one thing.");
  field = value;
}

void note_tally(Result& result, const Clause& clause, NationId subject) {
  Tally* tally = first_of(result.tallies, [&](const Tally& one) { return one.nation == subject; });
  if (tally == nullptr) tally = &result.tallies.emplace_back(Tally{subject});
  if (clause.mounted) set_once(tally->mounted, *clause.mounted);
  switch (clause.fact) {
    case Fact::lost: return set_once(tally->lost, clause.count);
    case Fact::mounted: return set_once(tally->mounted, clause.count);
    case Fact::killed: return set_once(tally->killed, clause.count);
    case Fact::lost_general: tally->lost_general = true; return;
    case Fact::lost_camp: tally->lost_camp = true; return;
    case Fact::slew_general: tally->slew_general = true; return;
    default: tally->took_camp = true;
  }
}

}  // namespace

ResultDrafts::Draft& ResultDrafts::draft_for(const Battle& battle, const std::string& source) {
  if (Draft* draft = first_of(drafts_, [&](const Draft& one) { return one.battle == &battle; })) {
    std::string& whole = sentences_[draft->sentence].source;
    if (!whole.ends_with(source)) whole.append(" ").append(source);
    return *draft;
  }
  sentences_.push_back({.source = source, .order = {.verb = Verb::report}});
  return drafts_.emplace_back(Draft{&battle, sentences_.size() - 1});
}

void ResultDrafts::note(Draft& draft, const Clause& clause, NationId subject) {
  const Battle& battle = *draft.battle;
  for (const PlaceId name : clause.names) {
    if (name != battle.at && name != state_.nation(opponent_in(battle, subject)).home)
      refuse(rule::battles, "{} is neither the place nor the enemy in {}.", state_.name(name),
             battle_name(state_, battle));
  }
  Result& result = sentences_[draft.sentence].order.result;
  if (clause.fact > Fact::draw) return note_tally(result, clause, subject);
  if (clause.fact == Fact::held && side_of(battle, subject) != battle.defender)
    refuse(rule::battles, "{} is attacking, and must win. Only the defender can hold.", state_.name(subject));
  std::optional<NationId> winner;
  if (clause.fact == Fact::won) winner = side_of(battle, subject);
  if (clause.fact == Fact::was_beaten) winner = opponent_in(battle, subject);
  if (draft.has_outcome && result.winner != winner)
    refuse(rule::battles, "The result names two different outcomes.");
  result.winner = winner;
  draft.has_outcome = true;
}

void ResultDrafts::add(const Clause& clause, const std::string& source, std::optional<NationId> speaker,
                       std::optional<NationId>& subject) {
  try {
    if (clause.subject || clause.person != Shape::Person::unsaid || !subject)
      subject = clause.subject ? clause.subject : speaker;
    if (!subject && clause.fact == Fact::draw && state_.battles.size() == 1)
      subject = state_.battles.front().defender;
    if (!subject) refuse(rule::battles, "Say which nation that is about.");
    const Battle* battle = battle_with(state_, *subject);
    if (battle == nullptr) refuse(rule::battles, "{} has no part in an open battle.", state_.name(*subject));
    if (clause.person == Shape::Person::third) subject = opponent_in(*battle, *subject);
    Draft& draft = draft_for(*battle, source);
    sentences_[draft.sentence].order.nation = speaker.value_or(battle->attacker);
    if (speaker && battle_with(state_, *speaker) != battle)
      refuse(rule::battles, "{} had no part in {}.", state_.name(*speaker), battle_name(state_, *battle));
    note(draft, clause, *subject);
  } catch (const Refusal& refusal) {
    if (!spoilt_) sentences_.push_back({.source = source, .problem = refusal.what()});
    spoilt_ = true;
  }
}

void ResultDrafts::finish() {
  for (const Draft& draft : drafts_) {
    std::string& problem = sentences_[draft.sentence].problem;
    const Battle& battle = *draft.battle;
    if (spoilt_) {
      problem = "The result was not taken, as a part of it could not be. Send all of it again.";
    } else if (!draft.has_outcome && battle.filing) {
      // The losses alone complete a report.
      Order& order = sentences_[draft.sentence].order;
      const Result* own = battle.filing->said_by(order.nation == battle.attacker);
      order.result.winner = (own != nullptr ? *own : battle.filing->result).winner;
    } else if (!draft.has_outcome) {
      problem = fmt::format(R"(Say how it ended too: "{0} won", "{1} won" or "{1} held".)",
                            state_.name(battle.attacker), state_.name(battle.defender));
    }
  }
}

}  // namespace cursus::rome_expands
