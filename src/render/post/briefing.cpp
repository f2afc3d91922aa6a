// What a game tells a seat of its own position, with orders to copy.

#include "render/post/passages.hpp"

namespace cursus::render {

Briefing briefing_for(const host::Dispatch& dispatch) {
  const auto briefing = dispatch.game->pages().briefing(dispatch.notice.seat);
  return briefing ? *briefing : Briefing{};
}

void write_briefing(Paper& paper, const Briefing& briefing) {
  for (const Briefing::Part& part : briefing.parts) {
    paper.heading(part.heading);
    paper.say(part.lead);
    for (const Briefing::Entry& entry : part.entries) {
      paper.item({.words = entry.words, .small_print = entry.remark, .bold = true});
      for (const Briefing::Example& example : entry.examples)
        paper.example(&example == &entry.examples.front() ? "Write" : "or", example.sentence, example.remark);
    }
  }
}

void write_examples(Paper& paper, const host::Dispatch& dispatch) {
  constexpr std::size_t most_orders = 4;
  const Briefing known = briefing_for(dispatch);
  std::vector<std::string> orders;
  for (const Briefing::Part& part : known.parts) {
    for (const Briefing::Entry& entry : part.entries) {
      if (!entry.examples.empty() && orders.size() < most_orders)
        orders.push_back(entry.examples.front().sentence);
    }
  }
  for (const Prompt& prompt : dispatch.situation.prompts) {
    if (!prompt.example.empty()) orders.push_back(prompt.example);
  }
  if (orders.empty()) return;
  paper.heading("As things stand");
  for (const std::string& order : orders) paper.example("You could write", order);
  for (const std::string& question : known.questions) paper.example("You could ask", question);
}

}  // namespace cursus::render
