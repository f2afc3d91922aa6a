#include "games/map_campaign/game/worded/campaign.hpp"

#include <set>

#include "cursus/core/board.hpp"
#include "cursus/core/briefing.hpp"
#include "games/map_campaign/game/worded/wording.hpp"
#include "games/map_campaign/reader/words/lexicon.hpp"

namespace cursus::map_campaign {
namespace {

void reword_suggestions(const Wording& wording, std::vector<Suggestion>& suggestions) {
  for (Suggestion& suggestion : suggestions)
    Wording(wording).keeping_order(suggestion.order).change(suggestion.sentence);
}

void reword_choices(const Wording& wording, Choices::Lists& lists) {
  for (auto& list : lists) {
    for (Choices::Choice& choice : list.second) {
      for (std::string* text : {&choice.label, &choice.sentence, &choice.reading}) wording.change(*text);
    }
  }
}

void reword_part(const Wording& wording, Briefing::Part& part) {
  wording.change(part.heading);
  wording.change(part.lead);
  for (Briefing::Entry& entry : part.entries) {
    wording.change(entry.words);
    wording.change(entry.remark);
    for (Briefing::Example& example : entry.examples) {
      wording.change(example.sentence);
      wording.change(example.remark);
    }
  }
}

class WordedCampaign final : public MapCampaign {
 public:
  explicit WordedCampaign(MapCampaign plain)
      : MapCampaign(std::move(plain)),
        how_to_amend_(pack().words->text(MapCampaign::order_words().how_to_amend)) {}

  [[nodiscard]] std::unique_ptr<Game> clone() const override {
    return std::make_unique<WordedCampaign>(*this);
  }
  [[nodiscard]] std::unique_ptr<Game> as_in_turn(std::string_view turn) const override {
    return worded_copy(*MapCampaign::as_in_turn(turn));
  }
  [[nodiscard]] std::unique_ptr<Game> as_known_to(std::string_view reader) const override {
    return worded_copy(*MapCampaign::as_known_to(reader));
  }

  [[nodiscard]] std::vector<Prompt> prompts() const override {
    std::vector<Prompt> all = MapCampaign::prompts();
    const Wording wording = wording_for();
    for (Prompt& prompt : all) {
      for (std::string* text : {&prompt.question, &prompt.by_default, &prompt.example}) wording.change(*text);
    }
    return all;
  }

  [[nodiscard]] std::shared_ptr<const Board> board() const override {
    auto board = std::make_shared<Board>(*MapCampaign::board());
    const Wording wording(pack());
    board->words = pack().words;
    for (std::string* unit : {&board->value_unit, &board->strength_unit})
      *unit = pack().words->noun_for(*unit).many;
    wording.change(board->goal);
    for (std::string& measure : board->measures) wording.change(measure);
    for (Board::Faction& faction : board->factions) wording.change(faction.remark);
    for (auto& holding : board->holdings) {
      for (std::string& remark : holding.second.remarks) wording.change(remark);
    }
    for (Board::Piece& piece : board->pieces) {
      wording.change(piece.name);
      piece.mark = initial_of(piece.name) + piece.mark.substr(1);
    }
    for (Board::Battle& battle : board->battles) wording.change(battle.words);
    return board;
  }

  [[nodiscard]] std::shared_ptr<const Choices> choices(std::string_view seat) const override {
    const std::shared_ptr<const Choices> plain = MapCampaign::choices(seat);
    if (!plain) return nullptr;
    auto choices = std::make_shared<Choices>(*plain);
    const Wording wording = wording_for(seat);
    reword_choices(wording, choices->pieces);
    reword_choices(wording, choices->places);
    return choices;
  }

  [[nodiscard]] std::shared_ptr<const Briefing> briefing(std::string_view seat) const override {
    const std::shared_ptr<const Briefing> plain = MapCampaign::briefing(seat);
    if (!plain) return nullptr;
    auto briefing = std::make_shared<Briefing>(*plain);
    const Wording wording = wording_for(seat);
    for (Briefing::Part& part : briefing->parts) reword_part(wording, part);
    for (std::string& question : briefing->questions) wording.change(question);
    return briefing;
  }

  [[nodiscard]] std::shared_ptr<const Tabletop> tabletop() const override {
    return worded_tabletop(MapCampaign::tabletop(), wording_for());
  }
  [[nodiscard]] std::shared_ptr<const Corrections> corrections() const override {
    return worded_corrections(MapCampaign::corrections(), Wording(pack()));
  }

  using Game::read;
  [[nodiscard]] Instructions read(std::string_view writer, std::string_view text,
                                  const std::vector<Json>& standing) const override {
    Instructions instructions = MapCampaign::read(writer, text, standing);
    const Wording wording = wording_for(writer).keeping_typed(text);
    for (Instruction& line : instructions.lines) {
      wording.change(line.problem);
      reword_suggestions(wording, line.suggestions);
    }
    for (Problem& warning : instructions.warnings) {
      wording.change(warning.message);
      reword_suggestions(wording, warning.suggestions);
    }
    for (Answer& answer : instructions.answers) wording.change(answer.text);
    return instructions;
  }

  [[nodiscard]] Receipt review(std::string_view writer, const Instructions& instructions) const override {
    Wording wording = wording_for(writer);
    // What the reading has said is in the pack's words already.
    std::set<std::string_view> said;
    for (const Instruction& line : instructions.lines) {
      wording.keeping_typed(line.source).keeping_order(line.order);
      said.insert(line.problem);
    }
    for (const Problem& warning : instructions.warnings) said.insert(warning.message);

    Receipt receipt = MapCampaign::review(writer, instructions);
    for (Reading& order : receipt.orders) wording.change(order.reading);
    for (Problem& problem : receipt.problems) {
      if (!said.contains(problem.message)) wording.change(problem.message);
      reword_suggestions(wording, problem.suggestions);
    }
    for (Problem& warning : receipt.warnings) {
      if (said.contains(warning.message)) continue;
      wording.change(warning.message);
      reword_suggestions(wording, warning.suggestions);
    }
    for (Idle& idle : receipt.idle) wording.change(idle.force);
    if (!receipt.budget) return receipt;
    receipt.budget->unit = pack().words->noun_for(receipt.budget->unit).many;
    for (Budget::Line& line : receipt.budget->lines) wording.change(line.words);
    return receipt;
  }

  [[nodiscard]] std::string sentence_for(std::string_view writer, const Json& order) const override {
    return Wording(pack()).keeping_order(order)(MapCampaign::sentence_for(writer, order));
  }

  [[nodiscard]] Sequel sequel_of(std::string_view writer, const Json& order,
                                 const Events& seen) const override {
    Sequel sequel = MapCampaign::sequel_of(writer, order, seen);
    wording_for(writer).change(sequel.why);
    return sequel;
  }

  [[nodiscard]] OrderWords order_words() const override {
    OrderWords known = MapCampaign::order_words();
    known.how_to_amend = how_to_amend_;
    for (const reader::OwnWord& word : pack().lexicon->own_words) {
      const std::string_view last = std::string_view(word.own).substr(word.own.rfind(' ') + 1);
      if (contains(known.forces, std::string_view(word.engines))) known.forces.push_back(last);
      // An everyday word, such as "company" or "mark", tells of an order only beside a number.
      if (word.engines == "cu" || word.engines == "rp") known.forces.push_back(last);
    }
    return known;
  }

  [[nodiscard]] std::optional<std::string> advice(std::string_view seat) const override {
    std::optional<std::string> text = MapCampaign::advice(seat);
    if (text) Wording(pack()).change(*text);
    return text;
  }

  Events act(std::string_view actor, const Json& order, const Occasion& occasion) override {
    return told(wording_for().keeping_order(order), [&] { return MapCampaign::act(actor, order, occasion); });
  }
  Events catch_up(const Occasion& occasion) override {
    return told(wording_for(), [&] { return MapCampaign::catch_up(occasion); });
  }
  Events resolve(const Occasion& occasion) override {
    Wording wording = wording_for();
    for (const auto& sheet : occasion.sheets) {
      for (const Json& order : sheet.second) wording.keeping_order(order);
    }
    return told(std::move(wording), [&] { return MapCampaign::resolve(occasion); });
  }
  Events amend(const Input& correction, const Occasion& occasion) override {
    return told(wording_for(), [&] { return MapCampaign::amend(correction, occasion); });
  }
  Events conclude(const Occasion& occasion) override {
    return told(wording_for(), [&] { return MapCampaign::conclude(occasion); });
  }

 private:
  static std::unique_ptr<Game> worded_copy(Game& plain) {
    return std::make_unique<WordedCampaign>(std::move(dynamic_cast<MapCampaign&>(plain)));
  }

  [[nodiscard]] Wording wording_for(std::string_view reader = "") const {
    return Wording(pack()).keeping(pack(), state(), reader);
  }

  /// Events name what was there before the change, and what is there after it.
  Events told(Wording wording, const std::function<Events()>& change) const {
    Events events = wording.guarding(change);
    return wording.keeping(pack(), state())(std::move(events));
  }

  std::string how_to_amend_;
};

}  // namespace

std::unique_ptr<Game> in_its_words(std::unique_ptr<MapCampaign> campaign) {
  if (!campaign->pack().words) return campaign;
  return std::make_unique<WordedCampaign>(std::move(*campaign));
}

Rules::Start in_its_words(std::unique_ptr<MapCampaign> campaign, Events events) {
  const Pack& pack = campaign->pack();
  if (pack.words) events = Wording(pack).keeping(pack, campaign->state())(std::move(events));
  return {in_its_words(std::move(campaign)), std::move(events)};
}

Prospectus in_its_words(const Pack& pack, Prospectus prospectus) {
  if (!pack.words) return prospectus;
  const Wording wording(pack);
  for (Field& question : prospectus.questions) wording.change(question);
  return prospectus;
}

}  // namespace cursus::map_campaign
