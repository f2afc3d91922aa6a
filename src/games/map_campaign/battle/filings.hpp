#pragma once

#include "games/map_campaign/battle/acts.hpp"

// A reported result until it stands, for battles and raids alike. The steps are those of tabletop/filing.hpp.
namespace cursus::map_campaign {

/// "the battle of Syracuse", "Rome's raid on Gaul"
std::string name_of(const Pack& pack, const Battle& battle);
/// For the messages to one side.
tabletop::Names names_for(const Pack& pack, const Battle& battle, bool attacking);
/// "Confirm the result at Syracuse", from its first word.
std::string answer_sentence(const Pack& pack, const Battle& battle, std::string_view verb);
/// A public event about a battle or a raid.
Event& announce_about(Turn& turn, const Battle& battle, std::string_view kind, std::string text);
/// One for those who may see its sheet.
void tell_the_table(Turn& turn, const Battle& battle, std::string_view kind, std::string text);

Result checked_report(const Pack& pack, const State& state, const Battle& battle, const Result& written);
/// What the result would do if it stood.
std::string result_words(const Pack& pack, const State& state, const Battle& battle, const Result& result);
/// The same, but it does not call losses that were not given none.
std::string report_words(const Pack& pack, const State& state, const Battle& battle, const Result& result);
/// Throws a Refusal for a report that adds nothing.
tabletop::Step step_of_report(const Pack& pack, const State& state, const Battle& battle, bool attacking,
                              const Result& checked);
/// What has been reported, with these losses in place of those of the same factions. Empty `losses` says that
/// there were none. Nothing if no outcome has been reported.
std::optional<Result> with_losses(const Pack& pack, const Battle& battle, std::optional<FactionId> writer,
                                  std::vector<Loss> losses);

/// Closes it between deadlines. With no result, a battle is rolled and a raid is void.
void settle_now(Turn& turn, const Battle& battle, const std::optional<Result>& result);
/// When a reported result stands, or the wait for a ruling ends.
Time time_limit_of(const Figures& figures, const Battle& battle, const Filing& filing);
std::optional<Time> next_time_limit_in(const Pack& pack, const State& state);
void apply_time_limits(Turn& turn);

}  // namespace cursus::map_campaign
