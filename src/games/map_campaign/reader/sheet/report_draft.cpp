#include "games/map_campaign/reader/sheet/report_draft.hpp"

#include "games/map_campaign/battle/filings.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"

namespace cursus::map_campaign::reader {

void ReportDraft::add(Words words, const Tidings& tidings) {
  words_ = Words(words_.begin(), words.end());
  says_anything_ = true;
  told_.no_losses = told_.no_losses || tidings.no_losses;
  told_.winners.insert(told_.winners.end(), tidings.winners.begin(), tidings.winners.end());
  told_.losses.insert(told_.losses.end(), tidings.losses.begin(), tidings.losses.end());
  if (told_.problem.empty()) told_.problem = tidings.problem;
}

std::string ReportDraft::fault(const Scene& scene) const {
  if (!told_.problem.empty()) return told_.problem;
  if (told_.winners.empty())
    return "This does not say who won, or that it was a draw." + advice(result_example);
  const Battle* battle = find_battle(scene.state, battle_);
  const auto agrees = [&](std::optional<FactionId> winner) {
    return foes_in(battle, winner) == foes_in(battle, told_.winners.front()) &&
           winner.has_value() == told_.winners.front().has_value();
  };
  return std::ranges::all_of(told_.winners, agrees)
             ? ""
             : "This gives the battle two results." + advice(result_example);
}

Sentence ReportDraft::finish(const Scene& scene) const {
  Sentence sentence{scene.typed(words_), std::nullopt, fault(scene)};
  const Battle* battle = find_battle(scene.state, battle_);
  if (battle != nullptr && told_.problem.empty() && told_.winners.empty() &&
      (told_.no_losses || !told_.losses.empty())) {
    if (const auto whole = with_losses(scene.pack, *battle, scene.writer, told_.losses))
      return {sentence.source, Order{Report{battle_, *whole}}};
  }
  if (!sentence.problem.empty()) return sentence;
  const Result result{.winner = told_.winners.front(),
                      .losses = told_.losses,
                      .no_losses = told_.no_losses && told_.losses.empty()};
  const bool disputed = battle != nullptr && battle->filing && battle->filing->disputed;
  const bool rules = ruling_ || (disputed && judges(scene, battle_));
  sentence.order = rules ? Order{Ruling{battle_, Verdict::correct, result}} : Order{Report{battle_, result}};
  return sentence;
}

}  // namespace cursus::map_campaign::reader
