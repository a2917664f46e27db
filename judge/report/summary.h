/* Fills in a Judgement from what the lanes and the diagnosis found. */
#ifndef CJUDGE_REPORT_SUMMARY_H
#define CJUDGE_REPORT_SUMMARY_H

#include "diagnose/diagnose.h"
#include "report/judgement.h"

/* Returns why the judge cannot tell, if nothing was found and an answer could not be judged. */
Failure summarize(Judgement *judgement, Lanes *lanes, const Diagnosis *diagnosis);

#endif
