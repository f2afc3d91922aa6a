#pragma once

#include "cursus/core/board.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/host/host.hpp"

namespace cursus::host {

/// A point that a campaign has passed: its start, or the end of a turn.
struct Step {
  std::string turn;  ///< the turn that it ends; empty for the start
  std::string title;
};

/// All that one reader's map is drawn from.
struct Scene {
  std::string name;   ///< the campaign's
  std::string title;  ///< "Spring, 250 BC", "After Spring, 250 BC"
  Seat reader;
  std::shared_ptr<const Atlas> atlas;  ///< null if the game has no map
  std::shared_ptr<const Board> board;
  std::shared_ptr<const Reporter> reporter;  ///< null if events are shown as they are
  Events events;                             ///< those that led here from the step before
  std::vector<Json> orders;                  ///< the reader's own sealed ones; none in the past
  std::vector<Step> steps;
  std::size_t step = 0;  ///< the one shown, or the last that has been passed
  std::shared_ptr<const std::vector<Headline>> headlines;  ///< if they stand in place of the events

  [[nodiscard]] bool has_map() const { return atlas && board && !atlas->places.empty(); }
};

/// The board at each of some steps. The last is the present, with what has happened since its turn opened.
struct History {
  std::vector<Step> steps;
  std::vector<std::shared_ptr<const Board>> boards;  ///< empty if the game has no board
  /// The turns from one step to the next. The last two steps are always one turn apart.
  std::size_t stride = 1;
  std::vector<std::size_t> numbers;  ///< the turns resolved by each step; may be left out if the stride is 1
};

/// A campaign's board, now and in the past.
class Archive {
 public:
  explicit Archive(Host& host) : host_(host) {}

  Scene present(const Caller& caller);
  /// The start for an empty `turn`. Throws a Refusal for a turn that has not been resolved.
  Scene after(const Caller& caller, std::string_view turn);
  std::vector<Step> steps(const Caller& caller);
  /// One for each step, and last the turn in play, with only its own events. Each has only its own step,
  /// and those that are past have headlines in place of events.
  std::vector<Scene> scenes(const Caller& caller);
  /// Every step, or in a campaign of over `most_strides` turns every 2nd, 5th, 10th and so on.
  History history(const Caller& caller, std::optional<std::size_t> most_strides = std::nullopt);
  /// Null if the caller can order nothing by pointing.
  std::shared_ptr<const Choices> choices(const Caller& caller);

 private:
  Host& host_;
};

}  // namespace cursus::host
