#include "cursus/tabletop/scorebook.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/keyed_dice.hpp"
#include "cursus/core/labels.hpp"
#include "cursus/core/reporter.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/tabletop/options.hpp"

namespace cursus::tabletop {
namespace {

/// Says what differs between two positions. Throws a Refusal if nothing does.
Event correction_event(const Json& before, const Json& after) {
  std::vector<std::string> changes;
  for (const Json& change : Json::diff(before, after)) {
    const Json::json_pointer path(change.at("path").get<std::string>());
    std::string what = path.to_string().substr(1);
    std::ranges::replace_if(what, [](char letter) { return letter == '/' || letter == '_'; }, ' ');
    if (what.starts_with("factions ")) what.erase(0, what.find(' ') + 1);
    changes.push_back(fmt::format("{} from {} to {}", what,
                                  before.contains(path) ? before.at(path).dump() : "nothing",
                                  change.contains("value") ? change.at("value").dump() : "nothing"));
  }
  if (changes.empty()) throw Refusal(Cause::impossible, "That would change nothing.");
  return {.phase = "correction", .kind = "amended", .text = fmt::format("Changed: {}.", listed(changes))};
}

/// A turn is one battle, so its headline is the result.
class ResultReporter final : public Reporter {
 public:
  [[nodiscard]] std::vector<Headline> headlines(const Events& events, const Board* /*after*/) const override {
    std::vector<Headline> found;
    for (const Event& event : events) {
      if (event.kind != "victory" && !event.kind.ends_with("result")) continue;
      std::string text = first_sentence(event.text);
      // A withdrawal is told before the winner.
      if (text.find(" has ") != std::string::npos && text.size() + 1 < event.text.size())
        text += " " + first_sentence(std::string_view(event.text).substr(text.size() + 1));
      found.push_back({std::move(text), event.kind == "victory" ? 100 : 60, event.about});
    }
    return found;
  }
};

}  // namespace

/// Every campaign on a pack is a copy of one blank book, with a position written into it.
class Scorebook::BlankBook final : public Rules {
 public:
  explicit BlankBook(std::unique_ptr<Scorebook> blank) : blank_(std::move(blank)) {}

  [[nodiscard]] Start start(const Setup& setup, Dice& /*dice*/) const override {
    if (!setup.without.empty())
      throw Refusal(Cause::impossible, "This campaign needs both its sides, so neither can be left out.");
    if (!setup.preset.empty())
      throw Refusal(Cause::impossible, fmt::format("There is no preset {}. These rules have none.",
                                                   quoted_briefly(setup.preset)));
    std::unique_ptr<Scorebook> book = blank_->copy();
    if (!setup.position.is_null()) book->set_position(Input(setup.position, setup.position_name));
    if (book->over()) throw Refusal(Cause::impossible, "That position is of a war which is over.");
    static_cast<void>(players_asked(setup.options, book->seats().size()));
    for (const auto& [key, value] : setup.options) {
      if (key != "players") book->set_option(key, value);
    }
    Events events{book->opening()};
    return {std::move(book), std::move(events)};
  }

  [[nodiscard]] std::unique_ptr<Game> load(const Json& snapshot) const override {
    std::unique_ptr<Scorebook> book = blank_->copy();
    book->set_position(Input(snapshot, "The snapshot"));
    return book;
  }

  [[nodiscard]] Prospectus prospectus() const override { return *blank_->prospectus_; }

 private:
  std::unique_ptr<Scorebook> blank_;
};

std::shared_ptr<const Rules> Scorebook::rules_of(std::unique_ptr<Scorebook> blank) {
  return std::make_shared<BlankBook>(std::move(blank));
}

Scorebook::Scorebook(Prospectus prospectus, text::Glossary glossary)
    : prospectus_(std::make_shared<const Prospectus>(std::move(prospectus))),
      glossary_(std::make_shared<const text::Glossary>(std::move(glossary))) {}

std::vector<Seat> Scorebook::seats() const {
  return {prospectus_->factions.at(0).seat, prospectus_->factions.at(1).seat};
}

Board::Faction Scorebook::standing(Side side, std::vector<int> scores) const {
  const Banner& banner = prospectus_->factions.at(side);
  return {.seat = banner.seat,
          .name = banner.name,
          .colour = banner.colour,
          .emblem = side,
          .scores = std::move(scores)};
}

std::shared_ptr<const Reporter> Scorebook::reporter() const { return std::make_shared<ResultReporter>(); }

Instructions Scorebook::read(std::string_view writer, std::string_view text,
                             const std::vector<Json>& /*standing*/) const {
  using enum text::Afterthought;
  constexpr const char* stands = "What has been entered still stands. The coordinator can undo it.";
  const std::optional<Side> side = side_of(prospectus_->factions, writer);
  const auto is_entry = [&](const text::Sentence& sentence) {
    return !understand(side, {sentence}).lines.empty();
  };
  std::vector<text::Sentence> entries;
  std::vector<Problem> replaced;
  std::vector<Instruction> stopped;
  for (text::Sentence& sentence : glossary_->read(text)) {
    if (sentence.afterthought() == retracts)
      stopped.push_back({.source = sentence.source(), .problem = stands});
    const text::Afterthought afterthought =
        sentence.afterthought() == retracts ? none : sentence.afterthought();
    if (afterthought != qualifies && is_entry(sentence)) {
      if (afterthought != none && !entries.empty()) {
        replaced.push_back({entries.back().source(), "You corrected this, so it was not entered."});
        entries.pop_back();
      }
      entries.push_back(std::move(sentence));
    } else if (afterthought == none || (afterthought == amends && !sentence.is_all_known())) {
      continue;
    } else if (!entries.empty()) {
      stopped.push_back({.source = sentence.source(),
                         .problem =
                             "This takes back what came before it, or leaves it in doubt, so that was not "
                             "entered. Send all that you mean again."});
      entries.clear();
    } else if (afterthought == withdraws || is_entry(sentence)) {
      stopped.push_back({.source = sentence.source(),
                         .problem = afterthought == withdraws
                                        ? stands
                                        : "This reads as a doubt or a condition, so nothing was done."});
    }
  }
  Instructions read = understand(side, std::move(entries));
  read.lines.insert(read.lines.end(), stopped.begin(), stopped.end());
  read.warnings.insert(read.warnings.end(), replaced.begin(), replaced.end());
  return read;
}

Receipt Scorebook::review(std::string_view writer, const Instructions& instructions) const {
  Receipt receipt{.warnings = instructions.warnings};
  for (const Instruction& line : instructions.lines) {
    if (!line.problem.empty()) receipt.problems.push_back({line.source, line.problem});
  }
  const std::unique_ptr<Game> trial = clone();
  const Sheets none;
  KeyedDice dice(Secret{}, Secret{});
  for (const Instruction& line : instructions.lines) {
    if (!line.is_to_be_checked()) continue;
    try {
      if (trial->turn() != turn())
        throw Refusal(Cause::conflict, "This comes after the result, so send it by itself.");
      const Events rehearsed = trial->act(writer, line.order, {.sheets = none, .dice = dice});
      receipt.orders.push_back(
          {line.source, read_back(line.order, rehearsed), line.order, true, {}, line.id});
    } catch (const Refusal& refusal) {
      // A number out of range is a program's wrong shape, but only a person's slip.
      const bool from_program = line.source == line.order.dump();
      if (refusal.cause() == Cause::malformed && from_program) throw;
      receipt.problems.push_back({line.source, from_program ? refusal.what() : labelled(refusal)});
    }
  }
  return receipt;
}

std::string Scorebook::read_back(const Json& /*order*/, const Events& rehearsed) const {
  std::string words;
  for (const Event& event : rehearsed)
    words.append(words.empty() ? "" : " ").append(event.text, 0, event.text.find('\n'));
  return words;
}

Events Scorebook::amend(const Input& correction, const Occasion& /*occasion*/) {
  correction.only({"position", "options", "join"});
  if (!correction.items("join").empty()) throw Refusal(Cause::impossible, "Both sides are seated already.");
  const std::unique_ptr<Scorebook> after = copy();
  for (const auto& [key, value] : correction.members("options")) after->set_option(key, value.text());
  if (const auto position = correction.find("position")) after->set_position(*position);
  if (after->turn() != turn() || after->over())
    throw Refusal(Cause::impossible,
                  "A correction leaves the turn as it is. Rewind or resolve to change that.");
  const Json amended = after->save();
  const Event event = correction_event(save(), amended);
  set_position(Input(amended, "The amended position"));
  return {event};
}

void Scorebook::set_option(const std::string& key, const std::string& value) {
  Setting{key, value}.refuse_key({});
}

Json Scorebook::map() const { return {{"territories", Json::object()}, {"seas", Json::object()}}; }

}  // namespace cursus::tabletop
