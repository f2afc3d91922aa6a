// How to sign in, to reply and to check the dice.

#include <fmt/core.h>

#include "render/post/passages.hpp"

namespace cursus::render {

void write_personal_link(Paper& paper, const host::Dispatch& dispatch) {
  if (dispatch.token.empty()) return;
  paper.link(dispatch.notice.seat == coordinator_seat ? "Open your desk" : "Take your seat",
             fmt::format("{}join/{}", dispatch.site, dispatch.token), true);
  paper.say("That link is yours alone and keeps working, so do not forward this mail.", Paper::Tone::quiet);
}

void write_how_to_reply(Paper& paper, const host::Dispatch& dispatch) {
  paper.heading("Playing by mail");
  paper.say(
      "Reply to any of our mails with your orders in plain sentences, and a receipt shows how they were "
      "read.");
  if (dispatch.situation.has_sheets) paper.say("A later mail changes only the orders that it touches.");
  paper.say("Our own lines stand between two small angle marks, so you can quote them freely.",
            Paper::Tone::quiet);
  if (const auto choices = dispatch.game->pages().choices(dispatch.notice.seat);
      choices && !choices->pieces.empty()) {
    const auto& of_a_piece = choices->pieces.begin()->second;
    if (!of_a_piece.empty()) paper.example("For example:", of_a_piece.front().sentence);
  }
  paper.say("Reply with the word \"help\" to learn more, or \"status\" to see where you stand.");
}

void write_commitments(Paper& paper, const host::Dispatch& dispatch) {
  const host::Commitments& dice = dispatch.dice;
  std::string words;
  if (!dispatch.revealed.empty())
    words = fmt::format("The dice of {} came from the secret {}.\n", dispatch.resolved, dispatch.revealed);
  if (!dispatch.situation.over)
    words += fmt::format("The dice of {} are sealed under the hash {}.\n", dispatch.situation.turn_title,
                         dice.turn);
  if (dice.seed) {
    words += fmt::format("The seed that was chosen for the dice was {}.", *dice.seed);
  } else if (dice.seeded) {
    words += "A seed was chosen for this campaign's dice, and whoever knows it can foresee them.";
  }
  paper.say(words, Paper::Tone::quiet);
}

}  // namespace cursus::render
