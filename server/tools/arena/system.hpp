#pragma once

// What the arena asks of POSIX.
namespace brawl::sim {

/// The processor time that this thread has used.
double thread_seconds();
bool errors_go_to_terminal();

}  // namespace brawl::sim
