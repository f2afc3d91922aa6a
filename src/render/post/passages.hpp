#pragma once

#include <string>
#include <string_view>

#include "cursus/host/dispatch.hpp"
#include "render/post/paper.hpp"

// The parts that mails are made of.
namespace cursus::render {

/// Whether the mail goes to a faction, and not to the coordinator or a list.
bool is_for_faction(const host::Dispatch& dispatch);
/// One of the reader's own pages. It opens only in a browser that has signed in, so it may be forwarded.
std::string page_url(const host::Dispatch& dispatch, std::string_view page);

/// The reader's own news first, under headings.
void write_chronicle(Paper& paper, const host::Dispatch& dispatch, const Events& events);
/// In their order, with no headings.
void write_events(Paper& paper, const host::Dispatch& dispatch, const Events& events);
void write_standings(Paper& paper, const host::Dispatch& dispatch);

/// The orders that stand, without those that acted at once.
void write_sheet(Paper& paper, const host::Acknowledgement& sheet);
/// What a mail did to the sheet, after what it could not.
void write_changes(Paper& paper, const std::vector<host::SheetChange>& changes);
void write_problems(Paper& paper, const std::vector<Problem>& problems);
/// And the remarks that were passed over.
void write_answers(Paper& paper, const Receipt& receipt);
void write_warnings(Paper& paper, const std::vector<Problem>& warnings);
void write_due(Paper& paper, const host::Dispatch& dispatch);
/// The reader's forces and what is due, or what is due and the game's own first page.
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
