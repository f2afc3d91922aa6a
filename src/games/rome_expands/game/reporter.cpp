// How a season's events are told.

#include "cursus/core/reporter.hpp"

#include "cursus/core/labels.hpp"
#include "games/rome_expands/game/game.hpp"

namespace cursus::rome_expands {
namespace {

class SeasonReporter final : public PlainReporter {
 public:
  SeasonReporter()
      : PlainReporter({{"victory", 100},
                       {"capital_taken", 80},
                       {"card_taken", 65},
                       {"battle_result", 60},
                       {"treachery", 55},
                       {"siege_failed", 35},
                       {"treaty", 30},
                       {"war", 25},
                       {"joined", 20}}) {}

  [[nodiscard]] Event reworded(Event event) const override {
    if (event.kind == "amended" || event.kind == "amendment")
      event.text = with_options_labelled(questions_on_options(), std::move(event.text));
    return event;
  }

  [[nodiscard]] Events laid_out(Events events, const Board* after) const override {
    for (Event& event : events) {
      event = reworded(std::move(event));
      if (after == nullptr || event.kind != "victory") continue;
      for (const Board::Faction& faction : after->factions) event.about.push_back(faction.seat);
    }
    return events;
  }
};

}  // namespace

std::shared_ptr<const Reporter> dba_reporter() {
  static const auto reporter = std::make_shared<const SeasonReporter>();
  return reporter;
}

}  // namespace cursus::rome_expands
