#pragma once

#include <string>
#include <string_view>

#include "cursus/core/briefing.hpp"
#include "cursus/host/dispatch.hpp"
#include "render/post/paper.hpp"

// The parts that mails are made of.
namespace cursus::render {

/// Whether the mail goes to a faction, and not to the coordinator or a list.
bool is_for_faction(const host::Dispatch& dispatch);
/// One of the reader's own pages. It opens only in a browser that has signed in, so it may be forwarded.
std::string page_url(const host::Dispatch& dispatch, std::string_view page);

/// Nothing for a quiet turn.
void write_headlines(Paper& paper, const host::Dispatch& dispatch);
/// The reader's own news first, under headings.
void write_chronicle(Paper& paper, const host::Dispatch& dispatch, const Events& events);
/// The two halves of that. The others' dice are left to the report's page.
void write_own_news(Paper& paper, const host::Dispatch& dispatch);
void write_other_news(Paper& paper, const host::Dispatch& dispatch, const Briefing& briefing);
/// In their order, with no headings.
void write_events(Paper& paper, const host::Dispatch& dispatch, const Events& events);
void write_standings(Paper& paper, const host::Dispatch& dispatch);

/// The orders that stand, without those that acted at once.
void write_sheet(Paper& paper, const host::Acknowledgement& sheet);
/// What is now lodged for the later turns that a text had a part for.
void write_lodged(Paper& paper, const std::vector<host::Lodging>& lodged);
/// What a mail did to the sheet, after what it could not.
void write_changes(Paper& paper, const std::vector<host::SheetChange>& changes);
void write_problems(Paper& paper, const std::vector<Problem>& problems);
/// And the remarks that were passed over.
void write_answers(Paper& paper, const Receipt& receipt);
void write_warnings(Paper& paper, const std::vector<Problem>& warnings);
void write_deadline(Paper& paper, const host::Dispatch& dispatch);
/// What the reader is asked.
void write_asked(Paper& paper, const host::Dispatch& dispatch);
/// That, and by when.
void write_due(Paper& paper, const host::Dispatch& dispatch);
/// Empty if the game gives the reader none.
Briefing briefing_for(const host::Dispatch& dispatch);
void write_briefing(Paper& paper, const Briefing& briefing);
/// A few things that the reader could write now.
void write_examples(Paper& paper, const host::Dispatch& dispatch);
/// What is due, and then the briefing or the game's own first page.
void write_status(Paper& paper, const host::Dispatch& dispatch);
/// Nothing for a game without pages.
void write_first_game_page(Paper& paper, const host::Dispatch& dispatch);

/// Nothing unless the mail carries one.
void write_personal_link(Paper& paper, const host::Dispatch& dispatch);
void write_how_to_reply(Paper& paper, const host::Dispatch& dispatch);
/// The secret of the turn that has ended, and the hash of the next one's.
void write_commitments(Paper& paper, const host::Dispatch& dispatch);

/// `battle` is as Tabletop::battle gives it.
void write_battle_sheet(Paper& paper, const host::Dispatch& dispatch, const Json& battle);

}  // namespace cursus::render
