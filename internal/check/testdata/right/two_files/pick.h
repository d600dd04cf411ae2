int pick(int size);
