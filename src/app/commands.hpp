#pragma once

#include "app/flags.hpp"

// Each adds its commands to the command line, and has a file in commands/.
namespace cursus::app {

void add_serve(CLI::App& program);
void add_new(CLI::App& program);
void add_rules(CLI::App& program);
void add_csv(CLI::App& program);
void add_link(CLI::App& program);
void add_calendar(CLI::App& program);
void add_powers(CLI::App& program);
void add_proof(CLI::App& program);
void add_keeping(CLI::App& program);
void add_bots(CLI::App& program);
void add_odds(CLI::App& program);
void add_simulate(CLI::App& program);
void add_metrics_token(CLI::App& program);
void add_manual(CLI::App& program);
void add_completion(CLI::App& program);

void add_mail_receive(CLI::App& mail);
void add_mail_outbox(CLI::App& mail);
void add_mail_check(CLI::App& mail);

}  // namespace cursus::app
