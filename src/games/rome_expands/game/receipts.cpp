#include <numeric>

#include "games/rome_expands/game/game.hpp"

namespace cursus::rome_expands {
namespace {

/// Dice for a rehearsal, which tell nothing about the real ones. They never bring a storm, or tie for ever.
class RehearsalDice final : public Dice {
 public:
  std::vector<int> roll(const Cup& /*cup*/, std::string_view /*key*/, int count) override {
    return std::vector<int>(static_cast<std::size_t>(count), 2 + rolls_++ % 5);
  }
  std::vector<int> shuffle(const Cup& /*cup*/, std::string_view /*key*/, int count) override {
    std::vector<int> order(static_cast<std::size_t>(count));
    std::iota(order.rbegin(), order.rend(), 0);
    return order;
  }
  [[nodiscard]] std::string commitment(const Cup& /*cup*/) const override { return ""; }
  [[nodiscard]] std::string reveal(const Cup& /*cup*/) const override { return ""; }

 private:
  int rolls_ = 0;
};

bool outlasts_season(const Order& order) {
  return order.always || order.verb == Verb::muster || order.verb == Verb::forget;
}

const std::vector<std::string_view> twist_ids{"none", "yes", "no", "accept", "no_orders"};

Sentence sentence_in(const Pack& pack, const Instruction& line, std::size_t place) {
  Sentence sentence{.source = line.source, .problem = line.problem, .id = line.id};
  if (!line.is_to_be_checked()) return sentence;
  Json order = line.order;
  sentence.in_words = order.contains("as_written");
  if (sentence.in_words) {
    const Input written(line.order.at("as_written"), "The wording");
    sentence.twist = static_cast<Twist>(written.at("twist").one_of(twist_ids));
    if (const auto from = written.find("from")) sentence.from = read_place(pack, *from);
    order.erase("as_written");
  }
  sentence.order = read_order(pack, Input(order, fmt::format("orders[{}]", place)));
  return sentence;
}

/// A player's army has one move, so of two in a text neither stands.
std::vector<const Sentence*> rival_moves(const std::vector<Sentence>& sentences) {
  std::vector<const Sentence*> moves;
  for (const Sentence& sentence : sentences) {
    const Order& order = sentence.order;
    if (sentence.problem.empty() && sentence.twist == Twist::none && !order.always && is_move(order)) {
      moves.push_back(&sentence);
    }
  }
  std::erase_if(moves, [all = moves](const Sentence* move) {
    return std::ranges::count(all, move->order.nation,
                              [](const Sentence* one) { return one->order.nation; }) == 1;
  });
  return moves;
}

}  // namespace

std::optional<NationId> writer_at(const State& state, std::string_view seat) {
  const auto nation = nation_of_seat(*state.pack, seat);
  if (nation ? !state[*nation].playing : seat != coordinator_seat)
    throw Refusal(Cause::forbidden, "Only a player or the coordinator can do that.");
  return nation;
}

Deed deed_of(const State& state, std::optional<NationId> writer, const Order& order) {
  if (writer && order.nation.value_or(*writer) != writer)
    refuse(rule::decisions, "You play {}, and cannot give an order for {}.", state.name(*writer),
           state.name(*order.nation));
  if (!writer && !order.nation)
    refuse(rule::decisions, "The coordinator's order must say which \"nation\" it is for.");
  Deed deed{.nation = writer ? *writer : *order.nation, .order = order, .binding = !writer};
  deed.order.nation.reset();
  return deed;
}

State state_known_to(State state, std::optional<NationId> reader) {
  std::vector<NationId> unseen;
  for (const NationId nation : players(state)) {
    Power& power = state[nation];
    if (nation == reader) continue;
    power.standing.clear();
    power.round.plan.reset();
    if (power.round.card && !sees_card(state, reader, nation)) unseen.push_back(nation);
  }
  for (const NationId nation : unseen) state[nation].round.card.reset();
  Card card = deck_size;
  for (const NationId nation : unseen) {
    do {
      --card;
    } while (std::ranges::any_of(state.powers, [&](const Power& power) { return power.round.card == card; }));
    state[nation].round.card = card;
  }
  state.wake.reset();
  state.drawn_with.clear();
  return state;
}

Instructions instructions_in(const Pack& pack, const std::vector<Sentence>& sentences) {
  Instructions instructions;
  for (const Sentence& sentence : sentences) {
    if (!sentence.warning.empty()) instructions.warnings.push_back({sentence.source, sentence.warning});
    if (!sentence.problem.empty())
      instructions.lines.push_back({.source = sentence.source, .problem = sentence.problem});
    if (!sentence.warning.empty() || !sentence.problem.empty()) continue;
    Json order = order_json(pack, sentence.order);
    order["as_written"]["twist"] = twist_ids.at(static_cast<std::size_t>(sentence.twist));
    if (sentence.from) order["as_written"]["from"] = pack.places[*sentence.from].id;
    instructions.lines.push_back({.source = sentence.source, .order = std::move(order)});
  }
  return instructions;
}

Receipt review(const State& state, std::optional<NationId> writer, const Instructions& instructions) {
  std::vector<Sentence> sentences;
  for (const Instruction& line : instructions.lines) {
    if (!line.withdraws || !line.problem.empty())
      sentences.push_back(sentence_in(*state.pack, line, sentences.size()));
  }
  Receipt receipt{.warnings = instructions.warnings};
  State trial = state_known_to(state, writer);
  RehearsalDice dice;
  const std::vector<const Sentence*> rivals =
      writer ? rival_moves(sentences) : std::vector<const Sentence*>{};
  for (const Sentence& sentence : sentences) {
    if (!sentence.problem.empty()) receipt.problems.push_back({sentence.source, sentence.problem});
    if (!rivals.empty() && rivals.front() == &sentence)
      receipt.problems.push_back(
          {sentence.source,
           "There is more than one move for the army here, so none was made. Send the one that you mean."});
    if (!sentence.problem.empty() || contains(rivals, &sentence)) continue;
    try {
      if (trial.season != state.season && !outlasts_season(sentence.order))
        refuse(rule::decisions,
               "The order before this one can end the season, so this was not taken. Put it first, or send "
               "it again.");
      const Order order = sentence.in_words ? in_context(trial, writer, sentence) : sentence.order;
      const Deed deed = deed_of(trial, writer, order);
      check(trial, deed);
      receipt.orders.push_back(
          {sentence.source, read_back(trial, deed), order_json(*state.pack, order), true, {}, sentence.id});
      if (&sentence == &sentences.back()) break;
      Play play(trial, dice, {});
      perform(play, deed);
      proceed(play);
    } catch (const Refusal& refusal) {
      receipt.problems.push_back({sentence.source, refusal.what()});
    }
  }
  return receipt;
}

}  // namespace cursus::rome_expands
