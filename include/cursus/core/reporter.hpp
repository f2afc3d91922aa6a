#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/event.hpp"

namespace cursus {

struct Board;

/// One short sentence of public news.
struct Headline {
  std::string text;
  int weight = 0;  ///< 100 for the end of the campaign, about 50 for a battle, and 10 for a quiet turn's best
  std::vector<Seat> about;
};

/// How a game's events are told. The events that are stored, and those that the API gives, do not change.
/// `after` is the board that the events led to, or null if that is not at hand.
class Reporter {
 public:
  virtual ~Reporter() = default;

  /// An event that an older version stored, in today's words. Any other comes back as it is.
  [[nodiscard]] virtual Event reworded(Event event) const { return event; }
  /// The lines of a report. Events that tell of one thing are joined, and each is about all whom it concerns.
  [[nodiscard]] virtual Events laid_out(Events events, const Board* /*after*/) const { return events; }
  /// All that is worth a headline among public events.
  [[nodiscard]] virtual std::vector<Headline> headlines(const Events& events, const Board* after) const = 0;
};

/// For a game whose events open with a sentence that can stand as a headline.
class PlainReporter : public Reporter {
 public:
  /// By kind of event. Other kinds make no headline.
  using Weights = std::map<std::string, int, std::less<>>;

  explicit PlainReporter(Weights weights) : weights_(std::move(weights)) {}
  [[nodiscard]] std::vector<Headline> headlines(const Events& events, const Board* after) const override;

 private:
  Weights weights_;
};

std::string first_sentence(std::string_view text);
/// Empty if the event has no such fact.
std::string fact_in(const Event& event, const std::string& name);

}  // namespace cursus
