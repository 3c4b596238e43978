# Each former name, then the present one. Saves of earlier releases follow these.
sections: { talk.hollow#greeting: hello }
